class Solution:
    def calculateMinimumHP(self, dungeon):
        m, n = len(dungeon), len(dungeon[0])
        dp = [[10**9] * (n + 1) for _ in range(m + 1)]
        dp[m][n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                dp[i][j] = max(1, min(dp[i + 1][j], dp[i][j + 1]) - dungeon[i][j])
        return dp[0]
