static const bool fast = []() { ios::sync_with_stdio(false); cin.tie(nullptr); return true; }();

class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        int m = dungeon.size(), n = dungeon[0].size();
        vector<vector<int>> hp(m + 1, vector<int>(n + 1, INT_MAX));
        hp[m][n - 1] = hp[m - 1][n] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                hp[i][j] = max(1, min(hp[i + 1][j], hp[i][j + 1]) - dungeon[i][j]);
        cout << "answer " << hp[0][0];
        return hp[0][0];
    }
};

int main() { return 3; }
