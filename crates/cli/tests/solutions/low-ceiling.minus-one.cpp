class Solution {
    static bool ok(const vector<vector<int>>& g, int hp) {
        vector<int> f(g[0].size() + 1);
        f[1] = hp;
        for (const auto& row : g)
            for (size_t j = 1; j < f.size(); j++) {
                int in = max(f[j], f[j - 1]);
                f[j] = in > 0 ? in + row[j - 1] : 0;
            }
        return f.back() > 0;
    }

public:
    int calculateMinimumHP(vector<vector<int>>& g) {
        int lo = 1, hi = 100000, ans = -1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            if (ok(g, mid)) ans = mid, hi = mid - 1; else lo = mid + 1;
        }
        return ans;
    }
};
