int go(int r) { volatile int room = r; return go(r + 1) + room; }
int calculateMinimumHP(vector<vector<int>>& d) { return go(0); }
