#include <bits/stdc++.h>
using namespace std;
int n, m, t, sx, sy, fx, fy, ans;
int mp[8][8];
bool vis[8][8];
int dx[4] = {0, 0, 1, -1};
int dy[4] = {-1, 1, 0, 0};
void dfs(int x, int y) {
    if (x == fx && y == fy) {
        ans++;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int tx = x + dx[i];
        int ty = y + dy[i];
        if (tx < 1 || tx > n || ty < 1 || ty > m) continue;
        if (mp[tx][ty] || vis[tx][ty]) continue;
        vis[tx][ty] = true;
        dfs(tx, ty);
        vis[tx][ty] = false;
    }
}
int main() {
    cin >> n >> m >> t;
    cin >> sx >> sy >> fx >> fy;
    while (t--) {
        int a, b;
        cin >> a >> b;
        mp[a][b] = 1;
    }
    vis[sx][sy] = true;
    dfs(sx, sy);
    cout << ans;
    return 0;
}
