def minThrows(n, lad, sn):
    up = {lad[i]: lad[i + 1] for i in range(0, len(lad), 2)}
    heads = set(sn[::2])
    frontier, seen, throws = {1}, {1}, 0
    while frontier:
        if n * n in frontier:
            return throws
        landed = {cell + d for cell in frontier for d in range(1, 7)} - heads
        frontier = {up.get(cell, cell) for cell in landed if cell <= n * n} - seen
        seen |= frontier
        throws += 1
    return -1
