def calculateMinimumHP(g):
    m, n = len(g), len(g[0])
    need = [[inf] * (n + 1) for _ in range(m + 1)]
    hp = [[-inf] * (n + 1) for _ in range(m + 1)]
    need[0][1] = hp[0][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            need[i][j] = min(need[i-1][j], need[i][j-1])
            hp[i][j] = max(hp[i-1][j], hp[i][j-1]) + g[i-1][j-1]
            if hp[i][j] < 0:
                need[i][j] -= hp[i][j]
                hp[i][j] = 0
    return need[m][n]
