# flake8: noqa: F821
def minThrows(n, lad, sn):
    jumps = defaultdict(int, zip(lad[::2] + sn[::2], lad[1::2] + sn[1::2]))
    heap, done = [(0, 1)], set()
    while heap:
        throws, cell = heappop(heap)
        if cell == n * n:
            return throws
        if cell < n * n and cell not in done:
            done.add(cell)
            for dice in range(1, 6):
                heapq.heappush(heap, (throws + 1, jumps[cell + dice] or cell + dice))
    return -1
