# flake8: noqa: F821
class Solution:
    def minThrows(self, n, lad, sn):
        ladders = dict(zip(lad[::2], lad[1::2]))
        snakes = dict(zip(sn[::2], sn[1::2]))
        q, seen = deque([(1, 0)]), {1}
        while q:
            pos, throws = q.popleft()
            if pos == n * n:
                return throws
            for nxt in range(pos + 1, pos + 7):
                if nxt in ladders:
                    nxt = ladders[nxt]
                if nxt in snakes:
                    nxt = snakes[nxt]
                if nxt <= n * n and nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, throws + 1))
        return -1
