class Solution:
    def __init__(self):
        self.seen = {1}

    def minThrows(self, n, lad, sn):
        jump = {}
        while lad or sn:
            pairs = lad or sn
            end = pairs.pop()
            jump[pairs.pop()] = end
        queue = [(1, 0)]

        def take(index):  # one call for each cell, so the recursion is as deep as the board
            if index == len(queue):
                return -1
            cell, throws = queue[index]
            if cell == n * n:
                return throws
            for face in range(1, 7):
                to = jump.get(cell + face, cell + face)
                if to <= n * n and to not in self.seen:
                    self.seen.add(to)
                    queue.append((to, throws + 1))
            return take(index + 1)

        return take(0)
