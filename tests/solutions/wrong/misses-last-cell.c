int snakesAndLadders(int **board, int n, int *cols) {
    int flat[401], steps[401] = {0, 1}, q[401] = {1}, size = 1, label = 1;
    for (int r = n - 1, right = 1; r >= 0; r--, right = !right)
        for (int c = 0; c < n; c++)
            flat[label++] = board[r][right ? c : n - 1 - c];
    for (int i = 0; i < size; i++)
        for (int d = 1; d <= 6 && q[i] + d < n * n; d++) {
            int to = flat[q[i] + d] > 0 ? flat[q[i] + d] : q[i] + d;
            if (steps[to] == 0) {
                steps[to] = steps[q[i]] + 1;
                q[size++] = to;
            }
        }
    return steps[n * n] - 1;
}
