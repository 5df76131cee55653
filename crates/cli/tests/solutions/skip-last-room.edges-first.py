class Solution:
    def calculateMinimumHP(self, d):
        m, n = len(d), len(d[0])
        dp = [[1] * n for _ in range(m)]
        for i in range(m - 2, -1, -1):
            dp[i][-1] = max(dp[i + 1][-1] - d[i][-1], 1)
        for j in range(n - 2, -1, -1):
            dp[-1][j] = max(dp[-1][j + 1] - d[-1][j], 1)
        for i, j in product(range(m - 2, -1, -1), range(n - 2, -1, -1)):
            dp[i][j] = max(min(dp[i + 1][j], dp[i][j + 1]) - d[i][j], 1)
        return dp[0][0]
