from functools import cache


def apart(dungeon):
    rooms = dungeon[0]

    @cache
    def best(i):
        if i >= len(rooms):
            return 0
        return max(best(i + 1), rooms[i] + best(i + 2))

    return best(0)


def rising(dungeon):
    rooms = dungeon[0]
    ending = [1] * len(rooms)
    for i in range(len(rooms)):
        for j in range(i):
            if rooms[j] < rooms[i]:
                ending[i] = max(ending[i], ending[j] + 1)
    return max(ending)


def knapsack(dungeon):
    weights, values = dungeon

    @cache
    def best(i, allowed):
        if i == len(weights):
            return 0
        leave = best(i + 1, allowed)
        if weights[i] > allowed:
            return leave
        return max(leave, values[i] + best(i + 1, allowed - weights[i]))

    return best(0, sum(weights) // 2)
