import math

from grid_utils import filled, shape


class Leetcode174:
    @staticmethod
    def _step(after, room):
        return max(1, after - room)

    @classmethod
    def calculateMinimumHP(cls, dungeon):
        m, n = shape(dungeon)
        t = filled(m + 1, n + 1, math.inf)
        t[m][n - 1] = 1
        for i in reversed(range(m)):
            for j in reversed(range(n)):
                t[i][j] = cls._step(min(t[i + 1][j], t[i][j + 1]), dungeon[i][j])
        return t[0][0]
