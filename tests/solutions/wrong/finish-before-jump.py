from collections import deque


class Solution:
    def minThrows(self, n, lad, sn):
        goal = n * n
        ends = dict(zip((lad + sn)[::2], (lad + sn)[1::2]))
        queue, moves = deque([1]), {1: 0}
        while queue:
            landed = queue.popleft()
            cell = ends.get(landed, landed)
            for step in range(cell + 1, min(cell + 6, goal) + 1):
                if step not in moves:
                    moves[step] = moves[landed] + 1
                    queue.append(step)
        return moves.get(goal, -1)
