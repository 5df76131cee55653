int calculateMinimumHP(vector<vector<int>>& dungeon) {
    return dungeon.at(dungeon.size())[0];
}
