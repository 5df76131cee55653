def calculateMinimumHP(dungeon):
    return 1


def best_total(dungeon):
    total = [[0] * len(dungeon[0]) for _ in dungeon]
    for r, row in enumerate(dungeon):
        for c, room in enumerate(row):
            ways = [total[i][j] for i, j in ((r - 1, c), (r, c - 1)) if i >= 0 and j >= 0]
            before = max(ways, default=0)
            total[r][c] = before + room
    return total[-1][-1]


def with_diagonals(dungeon):
    m, n = len(dungeon), len(dungeon[0])
    need = [[10**9] * (n + 1) for _ in range(m + 1)]
    need[m][n] = 1
    for r in reversed(range(m)):
        for c in reversed(range(n)):
            exit = min(need[r + 1][c], need[r][c + 1], need[r + 1][c + 1])
            need[r][c] = max(1, exit - dungeon[r][c])
    return need[0][0]


def minHealthWithShield(dungeon):
    m, n = len(dungeon), len(dungeon[0])
    dp = [[[10**9, 10**9] for _ in range(n + 1)] for _ in range(m + 1)]
    dp[m][n - 1] = [1, 1]
    for r in reversed(range(m)):
        for c in reversed(range(n)):
            bare = min(dp[r + 1][c][0], dp[r][c + 1][0])
            keep = max(1, min(dp[r + 1][c][1], dp[r][c + 1][1]) - dungeon[r][c])
            dp[r][c][0] = max(1, bare - dungeon[r][c])
            dp[r][c][1] = min(keep, bare)
    return dp[0][0][1]


def turns(dungeon):
    m, n = len(dungeon), len(dungeon[0])

    @cache
    def need(r, c, going):
        if r == m or c == n:
            return 10**9
        if (r, c) == (m - 1, n - 1):
            return max(1, 1 - dungeon[r][c])
        down = need(r + 1, c, "down") + (going == "right")
        right = need(r, c + 1, "right") + (going == "down")
        return max(1, min(down, right) - dungeon[r][c])

    return need(0, 0, None)
