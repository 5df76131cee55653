class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        best = {(-1, 0): (1, 1)}  # The starting health, and the health in hand.
        for r, rooms in enumerate(dungeon):
            for c, room in enumerate(rooms):
                ways = []
                for before in ((r - 1, c), (r, c - 1)):
                    if before in best:
                        start, health = best[before]
                        short = max(0, 1 - (health + room))
                        ways.append((start + short, health + room + short))
                best[r, c] = min(ways, key=lambda way: (way[0], -way[1]))
        return best[len(dungeon) - 1, len(dungeon[0]) - 1][0]
