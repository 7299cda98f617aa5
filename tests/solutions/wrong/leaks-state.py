class Solution:
    jump = {}

    def minThrows(self, n, lad, sn):
        self.jump.update(zip(lad[::2] + sn[::2], lad[1::2] + sn[1::2]))
        level, seen = [1], set()
        for throws in range(n * n):
            if n * n in level:
                return throws
            seen.update(level)
            level = {self.jump.get(c + d, c + d) for c in level for d in range(1, 7)
                     if c + d <= n * n} - seen
        return -1
