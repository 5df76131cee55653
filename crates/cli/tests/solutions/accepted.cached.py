class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        m, n = len(dungeon), len(dungeon[0])

        @cache
        def go(i, j):
            if i == m or j == n:
                return inf
            ahead = 1 if (i, j) == (m - 1, n - 1) else min(go(i + 1, j), go(i, j + 1))
            return max(ahead - dungeon[i][j], 1)

        return go(0, 0)


if __name__ == "__main__":
    print(Solution().calculateMinimumHP([[int(input())]]))
