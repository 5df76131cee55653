import pytest


def knight(grid):
    n = len(grid[0])
    f = [10**9] * (n - 1) + [1, 10**9]
    for row in reversed(grid):
        for j in reversed(range(n)):
            f[j] = max(1, min(f[j], f[j + 1]) - row[j])
    return f[0]


@pytest.mark.parametrize("grid, want", [([[0]], 1), ([[-3, 5]], 4)])
def test_knight(grid, want):
    assert knight(grid) == want
