#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
long long f[25][25];
bool b[25][25];
int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  b[x][y] = 1;
  for (int k = 0; k < 8; k++)
    if (x + dx[k] >= 0 && y + dy[k] >= 0) b[x + dx[k]][y + dy[k]] = 1;
  for (int i = 0; i <= n; i++) {
    if (b[i][0]) break;
    f[i][0] = 1;
  }
  for (int j = 0; j <= m; j++) {
    if (b[0][j]) break;
    f[0][j] = 1;
  }
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      if (!b[i][j]) f[i][j] = f[i - 1][j] + f[i][j - 1];
  cout << f[n][m];
}
