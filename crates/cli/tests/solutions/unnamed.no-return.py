class Solution:
    def calculateMinimumHP(self, dungeon):
        print(max(1, 1 - dungeon[0][0]))
