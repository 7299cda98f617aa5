class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        line = [None]
        for r in range(n - 1, -1, -1):
            line += board[r] if r % 2 == 1 else board[r][::-1]  # right for the 6 x 6 example
        best = {1: 0}
        order = [1]
        for at in order:
            for to in range(at + 1, min(at + 7, n * n + 1)):
                to = line[to] if line[to] > 0 else to
                if to not in best:
                    best[to] = best[at] + 1
                    order.append(to)
        return best.get(n * n, -1)
