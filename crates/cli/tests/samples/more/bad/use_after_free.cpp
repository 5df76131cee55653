class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& d) {
        int m = d.size(), n = d[0].size();
        int* dp = new int[n + 1];
        fill(dp, dp + n + 1, INT_MAX);
        dp[n - 1] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                dp[j] = max(1, min(dp[j], dp[j + 1]) - d[i][j]);
        delete[] dp;
        return dp[0];
    }
};
