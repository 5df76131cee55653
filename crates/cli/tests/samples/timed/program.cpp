#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    std::vector<int> d(m * n), need(n + 1, 1 << 30);
    for (int &room : d) scanf("%d", &room);
    need[n - 1] = 1;
    for (int r = m - 1; r >= 0; r--)
        for (int c = n - 1; c >= 0; c--)
            need[c] = std::max(1, std::min(need[c], need[c + 1]) - d[r * n + c]);
    printf("%d\n", need[0]);
}
