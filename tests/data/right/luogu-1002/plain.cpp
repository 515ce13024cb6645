#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
long long f[25][25];
bool b[25][25];
int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  b[x][y] = 1;
  for (int k = 0; k < 8; k++) {
    int u = x + dx[k], v = y + dy[k];
    if (u >= 0 && v >= 0 && u <= n && v <= m) b[u][v] = 1;
  }
  f[0][0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (b[i][j]) continue;
      if (i) f[i][j] += f[i - 1][j];
      if (j) f[i][j] += f[i][j - 1];
    }
  cout << f[n][m] << endl;
}
