def minThrows(n, lad, sn):
    jump = dict(zip((lad + sn)[::2], (lad + sn)[1::2]))
    pos, throws, been = 1, 0, set()
    while pos != n * n:
        if pos in been:
            return -1
        been.add(pos)
        pos = max(jump.get(pos + d, pos + d) for d in range(1, 7) if pos + d <= n * n)
        throws += 1
    return throws
