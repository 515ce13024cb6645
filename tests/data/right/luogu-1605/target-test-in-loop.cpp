#include <iostream>
using namespace std;
int n, m, t, sx, sy, fx, fy, sum;
int a[10][10];
int dx[5] = {0, -1, 0, 1, 0};
int dy[5] = {0, 0, 1, 0, -1};
void dfs(int x, int y) {
    a[x][y] = 2;
    for (int i = 1; i <= 4; i++) {
        int p = x + dx[i];
        int q = y + dy[i];
        if (p >= 1 && p <= n && q >= 1 && q <= m && a[p][q] == 0) {
            if (p == fx && q == fy)
                sum++;
            else
                dfs(p, q);
        }
    }
    a[x][y] = 0;
}
int main() {
    cin >> n >> m >> t >> sx >> sy >> fx >> fy;
    for (int i = 1; i <= t; i++) {
        int x, y;
        cin >> x >> y;
        a[x][y] = 1;
    }
    dfs(sx, sy);
    cout << sum << endl;
    return 0;
}
