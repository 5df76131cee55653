// What C++ adds to `driver.h`. These headers take half as long to compile as all of them, which
// are included only if a solution does not compile with these.

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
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

#include "driver.h"

using namespace std;
// Without this, a solution that includes <windows.h> would get a second `byte`.
#define WIN32_LEAN_AND_MEAN

// Becomes a vector of vectors of whichever integer the solution takes.
struct dungeon_vectors {
    std::shared_ptr<void> held;

    template <typename Room> operator std::vector<std::vector<Room>> &() {
        auto grid = std::make_shared<std::vector<std::vector<Room>>>();
        for (size_t row = 0; row < size_t(dungeon_rows); row++) {
            grid->emplace_back(dungeon_rooms + row * dungeon_cols, dungeon_rooms + (row + 1) * dungeon_cols);
        }
        held = grid;
        return *static_cast<std::vector<std::vector<Room>> *>(dungeon_start(grid.get()));
    }
};

template <typename Value> void dungeon_answer(const Value &value) {
    if constexpr (std::is_arithmetic_v<Value> && sizeof(Value) > 1) {
        dungeon_number(value);
    } else if constexpr (std::is_convertible_v<Value, std::string>) {
        dungeon_say("other", "text");
    } else {
        dungeon_say("other", "something that is no integer");
    }
}
