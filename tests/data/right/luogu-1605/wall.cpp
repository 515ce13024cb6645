#include <bits/stdc++.h>
using namespace std;
int n, m, t, sx, sy, fx, fy, mp[7][7];
int go(int x, int y) {
  if (!mp[x][y]) return 0;
  if (x == fx && y == fy) return 1;
  mp[x][y] = 0;
  int r = go(x + 1, y) + go(x - 1, y) + go(x, y + 1) + go(x, y - 1);
  mp[x][y] = 1;
  return r;
}
int main() {
  scanf("%d%d%d%d%d%d%d", &n, &m, &t, &sx, &sy, &fx, &fy);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      mp[i][j] = 1;
  for (int i = 0, x, y; i < t; i++) {
    scanf("%d%d", &x, &y);
    mp[x][y] = 0;
  }
  printf("%d", go(sx, sy));
}
