class Solution:
    def calculateMinimumHP(self, dungeon):
        need = [0] * (len(dungeon[0]) - 1) + [1, 0]
        for row in dungeon[::-1]:
            for j in range(len(row))[::-1]:
                need[j] = max(max(need[j : j + 2]) - row[j], 1)
        return need[0]
