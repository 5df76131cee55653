class Solution:
    def calculateMinimumHP(self, dungeon):
        line = [10**9, 1] + [10**9] * (len(dungeon[0]) - 1)
        for row in dungeon:
            for j, room in enumerate(row, 1):
                line[j] = max(1, min(line[j - 1], line[j]) - room)
        return line[-1]
