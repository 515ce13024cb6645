#include <iostream>
using namespace std;
int n, m, ans;
int dx[4] = {2, 1, -1, -2}, dy[4] = {1, 2, 2, 1};
bool vis[25][25];
void dfs(int x, int y) {
    if (x == n && y == m) { ans++; return; }
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx >= 0 && nx <= n && ny <= m && !vis[nx][ny]) {
            vis[nx][ny] = 1;
            dfs(nx, ny);
            vis[nx][ny] = 0;
        }
    }
}
int main() {
    cin >> n >> m;
    dfs(0, 0);
    cout << ans << endl;
}
