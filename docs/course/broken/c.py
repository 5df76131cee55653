class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        need = [[1] * (cols + 1) for _ in range(rows + 1)]
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                need[r][c] = max(1, min(need[r + 1][c], need[r][c + 1]) - dungeon[r][c])
        return need[0][0]
