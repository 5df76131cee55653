import cupy as cp


class Solution:
    def calculateMinimumHP(self, dungeon):
        a = cp.array(dungeon)
        m, n = a.shape
        dp = cp.full((m + 1, n + 1), 10**9)
        dp[m, n - 1] = 1
        for s in range(m + n - 2, -1, -1):
            i = cp.arange(max(0, s - n + 1), min(m - 1, s) + 1)
            j = s - i
            dp[i, j] = cp.maximum(1, cp.minimum(dp[i + 1, j], dp[i, j + 1]) - a[i, j])
        return int(dp[0, 0])
