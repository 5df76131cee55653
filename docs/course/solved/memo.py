from functools import cache


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        wall = 10**18

        @cache
        def need(r: int, c: int) -> int:
            if (r, c) == (rows, cols - 1):
                return 1  # The way out, below the last room.
            if r == rows or c == cols:
                return wall
            return max(1, min(need(r + 1, c), need(r, c + 1)) - dungeon[r][c])

        return need(0, 0)
