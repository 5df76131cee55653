class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        def enough(health: int) -> bool:
            best = [0, health] + [0] * (len(dungeon[0]) - 1)
            for rooms in dungeon:
                for c, room in enumerate(rooms, start=1):
                    before = max(best[c - 1], best[c])
                    best[c] = before + room if before > 0 else 0
            return best[-1] > 0

        low, high = 1, 5000
        while low < high:
            guess = (low + high) // 2
            if enough(guess):
                high = guess
            else:
                low = guess + 1
        return low
