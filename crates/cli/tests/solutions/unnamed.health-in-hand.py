class Solution:
    def calculateMinimumHP(self, dungeon):
        line = [None, (1, -1)] + [None] * (len(dungeon[0]) - 1)
        for row in dungeon:
            for j, room in enumerate(row, 1):
                ways = filter(None, line[j - 1 : j + 1])
                line[j] = max((max(1, hp + room), debt + min(0, hp + room - 1)) for hp, debt in ways)
        return -line[-1][1]
