class Solution:
    memo: dict[tuple[int, int], int] = {}

    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        rows, cols = len(dungeon), len(dungeon[0])

        def need(r: int, c: int) -> int:
            if r == rows or c == cols:
                return 1 if c == cols - 1 else 10**9
            if (r, c) not in self.memo:
                self.memo[r, c] = max(1, min(need(r + 1, c), need(r, c + 1)) - dungeon[r][c])
            return self.memo[r, c]

        return need(0, 0)
