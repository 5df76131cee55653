class Solution:
    def calculateMinimumHP(self, dungeon):
        goal = (len(dungeon) - 1, len(dungeon[0]) - 1)
        results = dict()

        def min_hp(x, y):
            if x > goal[0] or y > goal[1]:
                return float('inf')
            if (x, y) == goal:
                return 1 - min(dungeon[x][y], 0)
            return results.setdefault(
                (x, y),
                max(1, min(min_hp(x + 1, y), min_hp(x, y + 1)) - dungeon[x][y]),
            )

        return min_hp(0, 0)
