class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        wall = 10**18

        # The row under the dungeon is all wall, but for the way out.
        need = [wall] * (cols + 1)
        need[cols - 1] = 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                need[c] = max(1, min(need[c], need[c + 1]) - dungeon[r][c])
        return need[0]
