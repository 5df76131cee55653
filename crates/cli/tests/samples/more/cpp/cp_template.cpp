#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define per(i, n) for (int i = (n) - 1; i >= 0; i--)
#define endl '\n'

void solve() {
    int r, c;
    cin >> r >> c;
    vector<vector<int>> a(r, vector<int>(c));
    rep(i, r) rep(j, c) cin >> a[i][j];
    vector<int> f(c + 1, 1LL << 60);
    f[c - 1] = 1;
    per(i, r) per(j, c) f[j] = max(1LL, min(f[j], f[j + 1]) - a[i][j]);
    cout << f[0] << endl;
}

signed main() {
    ios_base::sync_with_stdio(0); cin.tie(0);
    int t; cin >> t;
    while (t--) solve();
}
