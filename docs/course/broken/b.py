class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        cols = len(dungeon[0])
        need = [10**9] * (cols + 1)
        need[cols - 1] = 1
        for rooms in reversed(dungeon):
            for c in reversed(range(cols)):
                need[c] = min(need[c], need[c + 1]) - rooms[c]
        return max(1, need[0])
