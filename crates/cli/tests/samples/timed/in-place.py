class Solution:
    def calculateMinimumHP(self, d):
        m, n = len(d), len(d[0])
        for r in reversed(range(m)):
            for c in reversed(range(n)):
                below = d[r + 1][c] if r + 1 < m else inf if c + 1 < n else 1
                d[r][c] = max(1, min(below, d[r][c + 1] if c + 1 < n else inf) - d[r][c])
        return d[0][0]
