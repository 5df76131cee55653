def solve(dungeon: list[list[int]]) -> int:
    best = ending = 0
    for room in dungeon[0]:
        ending = max(0, ending + room)
        best = max(best, ending)
    return best
