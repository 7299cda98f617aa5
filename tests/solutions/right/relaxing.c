int minThrows(int n, int lad[], int ladSize, int sn[], int snSize) {
    int last = n * n;
    int to[last + 1], best[last + 1];
    for (int i = 1; i <= last; i++)
        to[i] = i, best[i] = INT_MAX;
    for (int i = 0; i < ladSize; i += 2)
        to[lad[i]] = lad[i + 1];
    for (int i = 0; i < snSize; i += 2)
        to[sn[i]] = sn[i + 1];
    best[1] = 0;
    for (int changed = 1; changed--;)
        for (int i = 1; i < last; i++)
            for (int j = i + 1; best[i] < INT_MAX && j <= i + 6 && j <= last; j++)
                if (best[i] + 1 < best[to[j]])
                    best[to[j]] = best[i] + 1, changed = 1;
    return best[last] == INT_MAX ? -1 : best[last];
}
