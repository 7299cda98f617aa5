#include <iostream>
#define n board.size()

int snakesAndLadders(const vector<vector<int>> &board) {
    vector<int> flat{0};
    for (size_t r = 0; r < n; r++) {
        auto row = board[n - 1 - r];
        if (r % 2)
            reverse(row.begin(), row.end());
        flat.insert(flat.end(), row.begin(), row.end());
    }
    set<int> level{1}, seen{1};
    for (int moves = 0; !level.empty(); moves++) {
        if (level.count(n * n))
            return moves;
        cout << "level " << moves << endl;
        set<int> next;
        for (size_t cell : level)
            for (size_t to = cell + 1; to <= cell + 6 && to <= n * n; to++) {
                int rest = flat[to] == -1 ? to : flat[to];
                if (seen.insert(rest).second)
                    next.insert(rest);
            }
        level = next;
    }
    return -1;
}

int main() {
    cout << snakesAndLadders({{-1, -1}, {-1, 3}});
}
