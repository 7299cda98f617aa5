class Solution {
    static final int INF = 1 << 20;
    int[] jump, memo;
    boolean[] onPath;

    public int minThrows(int n, int[] lad, int[] sn) {
        jump = new int[n * n + 1];
        memo = new int[n * n + 1];
        onPath = new boolean[n * n + 1];
        Arrays.fill(memo, -1);
        for (int i = 0; i < lad.length; i += 2) jump[lad[i]] = lad[i + 1];
        for (int i = 0; i < sn.length; i += 2) jump[sn[i]] = sn[i + 1];
        int best = solve(1, n * n);
        return best >= INF ? -1 : best;
    }

    int solve(int cell, int last) {
        if (cell == last) return 0;
        if (onPath[cell]) return INF;
        if (memo[cell] != -1) return memo[cell];
        onPath[cell] = true;
        int best = INF;
        for (int next = cell + 1; next <= cell + 6 && next <= last; next++)
            best = Math.min(best, 1 + solve(jump[next] > 0 ? jump[next] : next, last));
        onPath[cell] = false;
        return memo[cell] = best;
    }
}
