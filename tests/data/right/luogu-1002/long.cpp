#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
long f[40][40];
bool s[40][40];
int main() {
  int n, m, x, y;
  scanf("%d%d%d%d", &n, &m, &x, &y);
  n += 2;
  m += 2;
  x += 2;
  y += 2;
  f[2][1] = 1;
  s[x][y] = 1;
  for (int i = 0; i < 8; i++)
    s[x + dx[i]][y + dy[i]] = 1;
  for (int i = 2; i <= n; i++)
    for (int j = 2; j <= m; j++) {
      if (s[i][j]) continue;
      f[i][j] = f[i - 1][j] + f[i][j - 1];
    }
  printf("%ld\n", f[n][m]);
  return 0;
}
