def minThrows(n, lad, sn):
    moves = [-1] * (n * n + 1)
    pairs = iter(lad + sn)
    for start in pairs:
        moves[start] = next(pairs)
    visited = [False] * (n * n + 1)
    queue = [(0, 0)]
    while queue:
        v, dist = queue.pop(0)
        if v == n * n:
            return dist
        for j in range(v + 1, min(v + 6, n * n) + 1):
            if not visited[j]:
                visited[j] = True
                queue.append((j if moves[j] == -1 else moves[j], dist + 1))
    return -1
