int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    int n = boardColSize[0], last = n * boardSize;
    int *queue = malloc(sizeof(int) * (last + 1)), *moves = calloc(last + 1, sizeof(int));
    int head = 0, tail = 0;
    queue[tail++] = 1;
    while (head < tail) {
        int cell = queue[head++];
        for (int next = cell + 1; next <= fmin(cell + 6, last); next++) {
            int r = (next - 1) / n, c = (next - 1) % n;
            int to = board[n - 1 - r][r & 1 ? n - 1 - c : c];
            if (to == -1)
                to = next;
            bool fresh = to != 1 && !moves[to];
            if (fresh) {
                moves[to] = moves[cell] + 1;
                queue[tail++] = to;
            }
        }
    }
    int answer = moves[last] ? moves[last] : -1;
    free(queue);
    free(moves);
    return answer;
}
