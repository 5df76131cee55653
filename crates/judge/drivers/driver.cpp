// Sends dungeons from standard input through a solution, with the judge's usual imports.

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

// The solution may have macros and a main of its own. So all that the driver needs is written
// before it, and is handed the class afterwards.
template <typename Solver> int dungeon_serve() {
    std::puts("\n\001dungeon ready");
    std::fflush(stdout);
    std::size_t rows = 0;
    std::size_t cols = 0;
    while (std::cin >> rows >> cols) {
        std::vector<std::vector<int>> dungeon(rows, std::vector<int>(cols));
        for (auto &row : dungeon) {
            for (int &room : row) {
                std::cin >> room;
            }
        }
        const long long answer = std::make_unique<Solver>()->calculateMinimumHP(dungeon);
        std::cout.flush();
        std::printf("\n\001dungeon %lld\n", answer);
        std::fflush(stdout);
    }
    return 0;
}

#define main solution_main
#include "Solution.cpp"
#undef main

signed main() { return dungeon_serve<Solution>(); }
