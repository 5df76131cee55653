#define MIN(a, b) ((a) < (b) ? (a) : (b))

int calculateMinimumHP(int** dungeon, int dungeonSize, int* dungeonColSize) {
    int n = dungeonColSize[0];
    int* dp = malloc((n + 1) * sizeof(int));
    for (int j = 0; j <= n; j++) dp[j] = INT_MAX;
    dp[n - 1] = 1;
    for (int i = dungeonSize - 1; i >= 0; i--)
        for (int j = n - 1; j >= 0; j--)
            dp[j] = fmax(1, MIN(dp[j], dp[j + 1]) - dungeon[i][j]);
    int ans = dp[0];
    free(dp);
    return ans;
}
