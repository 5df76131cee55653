class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        wall = 10**18

        need = [[wall] * (cols + 1) for _ in range(rows + 1)]
        need[rows][cols - 1] = 1  # The way out, below the last room.
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c])
        return need[0][0]
