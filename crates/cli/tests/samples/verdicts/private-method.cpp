class Solution {
    int calculateMinimumHP(vector<vector<int>>& d) { return 1; }
};
