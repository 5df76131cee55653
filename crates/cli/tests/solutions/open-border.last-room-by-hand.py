class Solution:
    def calculateMinimumHP(self, d: List[List[int]]) -> int:
        m, n = len(d), len(d[0])
        t = [[0] * (n + 1) for _ in range(m + 1)]
        t[m][n - 1] = t[m - 1][n] = 1
        for i in range(m - 1, -1, -1):
            for j in range(n - 1, -1, -1):
                t[i][j] = max(1, min(t[i + 1][j], t[i][j + 1]) - d[i][j])
        return t[0][0]
