/**
 * @input A : 2D integer array
 * @input n11 : Integer array's ( A ) rows
 * @input n12 : Integer array's ( A ) columns
 *
 * @Output Integer
 */
int min(int a, int b) { return a < b ? a : b; }
int max(int a, int b) { return a > b ? a : b; }

int calculateMinimumHP(int** A, int n11, int n12) {
    int dp[n12 + 1], i, j;
    for (j = 0; j <= n12; j++) dp[j] = 100000000;
    dp[n12 - 1] = 1;
    for (i = n11 - 1; i >= 0; i--)
        for (j = n12 - 1; j >= 0; j--)
            dp[j] = max(1, min(dp[j], dp[j + 1]) - A[i][j]);
    return dp[0];
}
