import copy
import math


class Solution:
    def fill(self, table, dungeon, i, j):
        result = copy.deepcopy(table)
        after = min(table[i + 1][j], table[i][j + 1])
        result[i][j] = max(after - dungeon[i][j], 1)
        return result

    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])
        table = [[math.inf] * (n + 1) for _ in range(m + 1)]
        table[m][n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                table = self.fill(table, dungeon, i, j)
        return table[0][0]
