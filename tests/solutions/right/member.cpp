class Solution {
    int dist[1000001];

  public:
    int minThrows(int n, vector<int> &lad, vector<int> &sn) {
        unordered_map<int, int> jump;
        lad.insert(lad.end(), sn.begin(), sn.end());
        for (size_t i = 0; i < lad.size(); i += 2)
            jump[lad[i]] = lad[i + 1];
        fill(dist, dist + n * n + 1, -1);
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int cell = q.front();
            q.pop();
            for (int next = cell + 1; next <= min(cell + 6, n * n); next++) {
                int to = jump.count(next) ? jump[next] : next;
                if (dist[to] < 0) {
                    dist[to] = dist[cell] + 1;
                    q.push(to);
                }
            }
        }
        return dist[n * n];
    }
};
