class Solution:
    def calculateMinimumHP(self, d):
        for i in reversed(range(len(d))):
            for j in reversed(range(len(d[0]))):
                after = [d[a][b] for a, b in ((i + 1, j), (i, j + 1)) if a < len(d) and b < len(d[0])]
                d[i][j] = min(0.0, d[i][j] + max(after, default=0))
            print("row", i, d[i], end=" ")
        print("done", file=sys.stderr)
        return 1 - d[0][0]
