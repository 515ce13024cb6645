#include <bits/stdc++.h>
using namespace std;
int n, m, t, sx, sy, fx, fy, ans, a[10][10], v[10][10];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
void dfs(int x, int y) {
  if (x == fx && y == fy) {
    ans++;
    return;
  }
  for (int i = 0; i < 4; i++) {
    int p = x + dx[i], q = y + dy[i];
    if (p >= 1 && p <= n && q >= 1 && q <= m && !a[p][q] && !v[p][q]) {
      v[x][y] = 1;
      dfs(p, q);
      v[x][y] = 0;
    }
  }
}
int main() {
  cin >> n >> m >> t >> sx >> sy >> fx >> fy;
  while (t--) {
    int x, y;
    cin >> x >> y;
    a[x][y] = 1;
  }
  dfs(sx, sy);
  cout << ans << endl;
}
