def survives(dungeon: list[list[int]], health: int) -> bool:
    # The most health on leaving each room, or 0 if nobody leaves it.
    best = [health] + [0] * (len(dungeon[0]) - 1)
    for rooms in dungeon:
        left = 0
        for c, room in enumerate(rooms):
            before = left if left > best[c] else best[c]
            after = before + room
            left = best[c] = after if before >= 1 and after >= 1 else 0
        if not any(best):
            return False
    return best[-1] >= 1


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])
        worst_damage = max(0, -min(map(min, dungeon)))

        low, high = 1, 1 + (rows + cols - 1) * worst_damage
        while low < high:
            guess = (low + high) // 2
            if survives(dungeon, guess):
                high = guess
            else:
                low = guess + 1
        return low
