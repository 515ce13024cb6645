#include <bits/stdc++.h>
using namespace std;
int n, m;
int f[25][25];
int ways(int r, int c) {
    if (r < 0 || r > n || c < 0) return 0;
    if (r == 0 && c == 0) return 1;
    if (f[r][c] != -1) return f[r][c];
    int s = 0;
    s += ways(r - 1, c - 2);
    s += ways(r + 1, c - 2);
    s += ways(r - 2, c - 1);
    s += ways(r + 2, c - 1);
    return f[r][c] = s;
}
int main() {
    cin >> n >> m;
    memset(f, -1, sizeof f);
    cout << ways(n, m);
    return 0;
}
