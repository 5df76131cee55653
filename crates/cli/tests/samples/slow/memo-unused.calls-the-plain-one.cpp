#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> memo;

    int recur(vector<vector<int>>& grid, int x, int y) {
        int X = grid.size() - 1, Y = grid[0].size() - 1;
        if (x > X || y > Y) return 100000000;
        if (x == X && y == Y) return max(1 - grid[x][y], 1);
        int a = recur(grid, x + 1, y);
        int b = recur(grid, x, y + 1);
        return max(min(a, b) - grid[x][y], 1);
    }

    int topDown(vector<vector<int>>& grid, int x, int y) {
        int X = grid.size() - 1, Y = grid[0].size() - 1;
        if (x > X || y > Y) return 100000000;
        if (x == X && y == Y) return max(1 - grid[x][y], 1);
        if (memo[x][y]) return memo[x][y];
        int a = recur(grid, x + 1, y);
        int b = recur(grid, x, y + 1);
        memo[x][y] = max(min(a, b) - grid[x][y], 1);
        return memo[x][y];
    }

    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        memo.assign(dungeon.size(), vector<int>(dungeon[0].size(), 0));
        return topDown(dungeon, 0, 0);
    }
};
