#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, x, y, d[405][405];
int main() {
  cin >> n >> m >> x >> y;
  memset(d, -1, sizeof d);
  queue<pair<int, int>> q;
  q.push({x, y});
  d[x][y] = 0;
  while (!q.empty()) {
    int a = q.front().first, b = q.front().second;
    q.pop();
    for (int i = 0; i < 8; i++) {
      int u = a + dx[i], v = b + dy[i];
      if (u >= 1 && u <= n && v >= 1 && v <= m && d[u][v] == -1) {
        d[u][v] = d[a][b] + 1;
        q.push({u, v});
      }
    }
  }
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++)
      cout << left << setw(5) << d[i][j];
    cout << endl;
  }
}
