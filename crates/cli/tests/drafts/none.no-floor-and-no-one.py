def calculateMinimumHP(g):
    m, n = len(g), len(g[0])
    @cache
    def f(i, j):
        if i == m or j == n: return -inf
        if i == m - 1 and j == n - 1: return min(0, g[i][j])
        return g[i][j] + max(f(i + 1, j), f(i, j + 1))
    return -f(0, 0)
