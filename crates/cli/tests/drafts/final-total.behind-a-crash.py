def calculateMinimumHP(g):
    m, n = len(g), len(g[0])
    g[0][1] += g[0][0]
    for i in range(1, m):
        g[i][0] += g[i-1][0]
    for j in range(2, n):
        g[0][j] += g[0][j-1]
    for i in range(1, m):
        for j in range(1, n):
            g[i][j] += max(g[i-1][j], g[i][j-1])
    return max(1, 1 - g[m-1][n-1])
