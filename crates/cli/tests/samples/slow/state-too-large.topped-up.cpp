#include <algorithm>
#include <climits>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    unordered_map<string, int> mp;

    // potions we have to buy from here on
    int extra(vector<vector<int>>& v, size_t i, size_t j, int cur) {
        string key = to_string(i) + "_" + to_string(j) + "_" + to_string(cur);
        if (mp.count(key)) return mp[key];
        cur += v[i][j];
        int add = 0;
        if (cur < 1) {
            add = 1 - cur;
            cur = 1;
        }
        int rest = INT_MAX;
        if (i + 1 < v.size()) rest = min(rest, extra(v, i + 1, j, cur));
        if (j + 1 < v[0].size()) rest = min(rest, extra(v, i, j + 1, cur));
        if (rest == INT_MAX) rest = 0;
        return mp[key] = add + rest;
    }

    int calculateMinimumHP(vector<vector<int>>& dungeon) {
        mp.clear();
        return 1 + extra(dungeon, 0, 0, 1);
    }
};
