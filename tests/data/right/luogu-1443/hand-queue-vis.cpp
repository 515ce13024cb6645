#include <iostream>
using namespace std;
int qx[160005], qy[160005], qs[160005];
int ans[405][405];
bool vis[405][405];
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2};
int dy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    int head = 1, tail = 1;
    qx[1] = x;
    qy[1] = y;
    vis[x][y] = true;
    while (head <= tail) {
        for (int i = 0; i < 8; i++) {
            int a = qx[head] + dx[i];
            int b = qy[head] + dy[i];
            if (a >= 1 && a <= n && b >= 1 && b <= m && !vis[a][b]) {
                vis[a][b] = true;
                tail++;
                qx[tail] = a;
                qy[tail] = b;
                qs[tail] = qs[head] + 1;
                ans[a][b] = qs[tail];
            }
        }
        head++;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (vis[i][j])
                cout << ans[i][j] << " ";
            else
                cout << -1 << " ";
        }
        cout << endl;
    }
    return 0;
}
