#include <bits/stdc++.h>
using namespace std;
int n, m, cnt;
bool vis[15][15];
int dir[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
void dfs(int x, int y, int step) {
    if (step == n * m) {
        cnt++;
        return;
    }
    for (int i = 0; i < 8; i++) {
        int nx = x + dir[i][0];
        int ny = y + dir[i][1];
        if (nx >= 0 && nx < n && ny >= 0 && ny < m && !vis[nx][ny]) {
            vis[nx][ny] = 1;
            dfs(nx, ny, step + 1);
            vis[nx][ny] = 0;
        }
    }
}
int main() {
    int T;
    cin >> T;
    while (T--) {
        int x, y;
        cin >> n >> m >> x >> y;
        memset(vis, 0, sizeof(vis));
        cnt = 0;
        vis[x][y] = 1;
        dfs(x, y, 1);
        cout << cnt << endl;
    }
    return 0;
}
