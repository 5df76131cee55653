/* first try, TLE
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& d) { return brute(d, 0, 0); }
};
*/
#if 0
class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& d) { return 1 - d[0][0]; }
};
#endif

class Solution1 {  // O(mn) space
public:
    int calculateMinimumHP(vector<vector<int>>& d) {
        int m = d.size(), n = d[0].size();
        vector<vector<int>> f(m + 1, vector<int>(n + 1, 1e9));
        f[m - 1][n] = 1;
        for (int i = m; i--;) for (int j = n; j--;)
            f[i][j] = max(1, min(f[i + 1][j], f[i][j + 1]) - d[i][j]);
        return f[0][0];
    }
};

class Solution2 {  // O(n) space
public:
    int calculateMinimumHP(vector<vector<int>>& d) {
        int m = d.size(), n = d[0].size();
        vector<int> f(n + 1, 1e9);
        f[n - 1] = 1;
        for (int i = m; i--;) for (int j = n; j--;)
            f[j] = max(1, min(f[j], f[j + 1]) - d[i][j]);
        return f[0];
    }
};
