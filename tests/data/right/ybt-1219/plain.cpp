#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, ans;
bool v[10][10];
void dfs(int x, int y, int s) {
  if (s == n * m) {
    ans++;
    return;
  }
  for (int i = 0; i < 8; i++) {
    int p = x + dx[i], q = y + dy[i];
    if (p >= 0 && p < n && q >= 0 && q < m && !v[p][q]) {
      v[p][q] = 1;
      dfs(p, q, s + 1);
      v[p][q] = 0;
    }
  }
}
int main() {
  int T;
  cin >> T;
  while (T--) {
    int x, y;
    cin >> n >> m >> x >> y;
    memset(v, 0, sizeof v);
    ans = 0;
    v[x][y] = 1;
    dfs(x, y, 1);
    cout << ans << endl;
  }
}
