# flake8: noqa: F821
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        q, visited = deque([(1, 0)]), {1}
        while q:
            square, moves = q.popleft()
            if square == n * n:
                return moves
            for nxt in range(square + 1, min(square + 6, n * n) + 1):
                if nxt in visited:
                    continue
                visited.add(nxt)
                r, c = divmod(nxt - 1, n)
                value = board[~r][~c if r % 2 else c]
                if value != -1:
                    visited.add(value)
                    nxt = value
                q.append((nxt, moves + 1))
        return -1
