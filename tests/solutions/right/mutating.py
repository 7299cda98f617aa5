# flake8: noqa: F821
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        board.reverse()
        for row in board[1::2]:
            row.reverse()
        cells = [0, *chain(*board)]
        queue = collections.deque([(1, 0)])
        while queue:
            cell, moves = queue.popleft()
            print("at", cell, "→", moves)
            if cell == len(cells) - 1:
                return moves
            for step in range(cell + 1, min(cell + 7, len(cells))):
                if cells[step]:
                    queue.append((step if cells[step] == -1 else cells[step], moves + 1))
                    cells[step] = 0
        return -1
