class Solution:
    def calculateMinimumHP(self, dungeon):
        dp = defaultdict(lambda: math.inf)
        cells = list(product(range(len(dungeon)), range(len(dungeon[0]))))
        dp[cells.pop()] = max(1, 1 - dungeon[-1][-1])
        for i, j in reversed(cells):
            dp[i, j] = min(dp[i + 1, j], dp[i, j + 1]) - dungeon[i][j]
        return dp[0, 0]
