from collections import deque


class Solution:
    def minThrows(self, n, lad, sn):
        goal = n * n
        ends = dict(zip((lad + sn)[::2], (lad + sn)[1::2]))
        queue, seen = deque([(1, 1)]), {1}
        while queue:
            cell, moves = queue.popleft()
            if cell == goal:
                return moves
            for step in range(cell + 1, min(cell + 6, goal) + 1):
                end = ends.get(step, step)
                if end not in seen:
                    seen.add(end)
                    queue.append((end, moves + 1))
        return -1
