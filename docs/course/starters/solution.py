class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # This survives the first room. Make it survive them all.
        return max(1, 1 - dungeon[0][0])
