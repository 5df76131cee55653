class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        state = {(-1, 0): (0, 0)}
        for i, row in enumerate(dungeon):
            for j, x in enumerate(row):
                before = [state[p] for p in ((i - 1, j), (i, j - 1)) if p in state]
                state[i, j] = max((min(low, total + x), total + x) for low, total in before)
        return 1 - state[i, j][0]
