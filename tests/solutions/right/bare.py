# flake8: noqa: F821
def minThrows(n: int, lad: List[int], sn: List[int]) -> int:
    """Don't confuse this with snakesAndLadders(board)."""
    both = lad + sn
    jump = dict(zip(both[::2], both[1::2]))
    dist = {1: 0}
    queue = deque([1])
    while queue:
        cell = queue.popleft()
        for landed in range(cell + 1, min(cell + 6, n * n) + 1):
            rest = jump.get(landed, landed)
            if rest not in dist:
                dist[rest] = dist[cell] + 1
                queue.append(rest)
    return dist.get(n * n, -1)


print(minThrows(3, [2, 8], []))

if __name__ == "__main__":
    print(minThrows(int(input()), [], []))
