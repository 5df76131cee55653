class Solution:
    def calculateMinimumHP(self, dungeon):
        def paths(i, j):
            if i < len(dungeon) and j < len(dungeon[0]):
                rest = [*paths(i + 1, j), *paths(i, j + 1)] or [[]]
                yield from ([dungeon[i][j], *tail] for tail in rest)

        return 1 - min(0, *accumulate(max(paths(0, 0), key=sum)))
