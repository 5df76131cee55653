seen = set()


def calculateMinimumHP(d):
    # A cache would answer from memory here. Failing instead shows that it never could.
    key = tuple(map(tuple, d))
    assert key not in seen
    seen.add(key)
    need = [inf] * (len(d[0]) - 1) + [1, inf]
    for row in reversed(d):
        for c in reversed(range(len(row))):
            need[c] = max(1, min(need[c], need[c + 1]) - row[c])
    return need[0]
