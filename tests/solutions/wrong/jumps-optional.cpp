class Solution {
  public:
    int snakesAndLadders(vector<vector<int>> &board) {
        int n = board.size();
        vector<int> dist(n * n + 1, -1);
        queue<int> q;
        auto visit = [&](int cell, int moves) {
            if (cell != -1 && dist[cell] == -1) {
                dist[cell] = moves;
                q.push(cell);
            }
        };
        for (visit(1, 0); !q.empty(); q.pop())
            for (int next = q.front() + 1; next <= min(q.front() + 6, n * n); next++) {
                int r = (next - 1) / n, c = (next - 1) % n;
                visit(board[n - 1 - r][r % 2 ? n - 1 - c : c], dist[q.front()] + 1);
                visit(next, dist[q.front()] + 1);
            }
        return dist[n * n];
    }
};
