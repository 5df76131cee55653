def shape(grid):
    return len(grid), len(grid[0])


def filled(rows, cols, value):
    return [[value] * cols for _ in range(rows)]
