class Solution:
    memo = {}
    def calculateMinimumHP(self, g):
        return self.f(g, 0, 0, 0) + 1
    def f(self, g, i, j, hp):
        if i == len(g) or j == len(g[0]): return 10**9
        if (i, j) in self.memo: return self.memo[i, j]
        hp += g[i][j]
        extra = 0
        if hp < 0:
            extra, hp = -hp, 0
        if (i, j) == (len(g) - 1, len(g[0]) - 1): return extra
        self.memo[i, j] = extra + min(self.f(g, i + 1, j, hp), self.f(g, i, j + 1, hp))
        return self.memo[i, j]
