class Solution {
public:
    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        // This survives the first room. Make it survive them all.
        return max(1, 1 - dungeon[0][0]);
    }
};
