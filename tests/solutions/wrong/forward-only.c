int minThrows(int n, int *lad, int *sn, int ladLen, int snLen) {
    int total = n * n;
    int dp[total + 7], move[total + 7];
    for (int i = 0; i < total + 7; i++)
        dp[i] = 1e9, move[i] = i;
    for (int i = 0; i < ladLen; i += 2)
        move[lad[i]] = lad[i + 1];
    for (int i = 0; i < snLen; i += 2)
        move[sn[i]] = sn[i + 1];
    dp[1] = 0;
    for (int i = 1; i < total; i++)
        for (int d = 1; d <= 6; d++)
            if (dp[i] + 1 < dp[move[i + d]])
                dp[move[i + d]] = dp[i] + 1;
    return dp[total] == 1e9 ? -1 : dp[total];
}
