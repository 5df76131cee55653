int calculateMinimumHP(int** d, int dungeonSize, int* dungeonColSize) {
    int m = dungeonSize, n = dungeonColSize[0];
    for (int r = m - 1; r >= 0; r--)
        for (int c = n - 1; c >= 0; c--) {
            int below = r + 1 < m ? d[r + 1][c] : c + 1 < n ? INT_MAX : 1;
            int right = c + 1 < n ? d[r][c + 1] : INT_MAX;
            int need = (below < right ? below : right) - d[r][c];
            d[r][c] = need < 1 ? 1 : need;
        }
    return d[0][0];
}
