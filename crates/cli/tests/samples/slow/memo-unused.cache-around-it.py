import functools
import math

class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        M = len(dungeon)
        N = len(dungeon[0])

        def solve(a, b):
            if a >= M or b >= N:
                return math.inf
            nxt = 1 if a == M - 1 and b == N - 1 else min(solve(a, b + 1), solve(a + 1, b))
            res = nxt - dungeon[a][b]
            return res if res > 0 else 1

        fast_solve = functools.lru_cache(maxsize=None)(solve)
        return fast_solve(0, 0)
