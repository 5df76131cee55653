// It reads a count of cases, through its own reader, and lets the need fall to 0.
#include <cstdio>
#include <algorithm>
int room[205][205], need[205];
int next() {
    int sign = 1, value = 0, letter = getchar_unlocked();
    while (letter != '-' && (letter < '0' || letter > '9')) letter = getchar_unlocked();
    if (letter == '-') sign = -1, letter = getchar_unlocked();
    for (; letter >= '0' && letter <= '9'; letter = getchar_unlocked()) value = value * 10 + letter - '0';
    return sign * value;
}
int main() {
    int cases = next();
    for (int number = 1; number <= cases; number++) {
        int rows = next(), cols = next();
        for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) room[r][c] = next();
        std::fill(need, need + 205, 1 << 30);
        need[cols - 1] = 0;
        for (int r = rows - 1; r >= 0; r--) for (int c = cols - 1; c >= 0; c--) need[c] = std::max(0, std::min(need[c], need[c + 1]) - room[r][c]);
        printf("Case #%d: %d\n", number, need[0]);
    }
}
