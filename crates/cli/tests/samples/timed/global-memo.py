memo = {}


def calculateMinimumHP(d):
    def exit(r, c):
        if r == len(d) or c == len(d[0]):
            return 1 if (r, c) == (len(d), len(d[0]) - 1) else inf
        if (r, c) not in memo:
            memo[r, c] = need(r, c)
        return memo[r, c]

    def need(r, c):
        return max(1, min(exit(r + 1, c), exit(r, c + 1)) - d[r][c])

    return need(0, 0)
