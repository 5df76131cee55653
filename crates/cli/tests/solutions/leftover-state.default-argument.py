class Solution:
    def calculateMinimumHP(self, d, i=0, j=0, memo={}):
        if i == len(d) or j == len(d[0]):
            return 1 if j == len(d[0]) - 1 else inf
        if (i, j) not in memo:
            ahead = min(self.calculateMinimumHP(d, i + 1, j), self.calculateMinimumHP(d, i, j + 1))
            memo[i, j] = max(1, ahead - d[i][j])
        return memo[i, j]
