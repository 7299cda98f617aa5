# flake8: noqa: F821
def minThrows(n, lad, sn):
    board = list(range(n * n + 1))
    for pairs in (lad, sn):
        for i in range(0, len(pairs), 2):
            board[pairs[i]] = pairs[i + 1]
    q, seen, throws = deque([1]), {1}, 0
    while q:
        for _ in range(len(q)):
            cell = q.popleft()
            if cell == n * n:
                return throws
            for to in board[cell + 1:cell + 7]:
                if to not in seen:
                    seen.add(to)
                    q.append(to)
        throws += 1
    return throws
