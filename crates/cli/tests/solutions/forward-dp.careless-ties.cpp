class Solution {
    struct Cell { int start, now; };

    static Cell step(Cell from, int room) {
        from.now += room;
        if (from.now < 1) { from.start += 1 - from.now; from.now = 1; }
        return from;
    }

public:
    int calculateMinimumHP(vector<vector<int>>& a) {
        vector<Cell> f(a[0].size(), {1, 1});
        for (size_t i = 0; i < a.size(); ++i)
            for (size_t j = 0; j < f.size(); ++j) {
                Cell up = step(f[j], a[i][j]);
                if (j == 0) { f[j] = up; continue; }
                Cell left = step(f[j - 1], a[i][j]);
                f[j] = (i > 0 && up.start <= left.start) ? up : left;
            }
        return f.back().start;
    }
};
