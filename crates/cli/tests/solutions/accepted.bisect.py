class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        def enough(hp):
            alive = [hp] + [0] * (len(dungeon[0]) - 1)
            for row in dungeon:
                last = 0
                for j, room in enumerate(row):
                    best = last if last > alive[j] else alive[j]
                    alive[j] = last = best + room if best > 0 else 0
            return alive[-1] > 0

        return bisect_left(range(400_000), True, key=enough)
