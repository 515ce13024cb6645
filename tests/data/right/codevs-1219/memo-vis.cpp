#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
int n, m, sx, sy, ex, ey;
ll f[55][55];
bool vis[55][55];
const int dx[] = {0, 1, 1, 2, 2};
const int dy[] = {0, 2, -2, 1, -1};
ll dfs(int x, int y) {
    if (x == ex && y == ey) return 1;
    if (x >= ex) return 0;
    if (vis[x][y]) return f[x][y];
    vis[x][y] = true;
    for (int i = 1; i <= 4; i++) {
        int a = x + dx[i];
        int b = y + dy[i];
        if (b >= 1 && b <= m)
            f[x][y] += dfs(a, b);
    }
    return f[x][y];
}
int main() {
    cin >> n >> m >> sx >> sy >> ex >> ey;
    cout << dfs(sx, sy);
    return 0;
}
