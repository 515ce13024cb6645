#include <stdio.h>
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, v[15][15];
int f(int x, int y, int s) {
  int r = 0, i;
  if (x < 1 || y < 1 || x > n || y > m || v[x][y]) return 0;
  if (s == n * m) return 1;
  v[x][y] = 1;
  for (i = 0; i < 8; i++)
    r += f(x + dx[i], y + dy[i], s + 1);
  v[x][y] = 0;
  return r;
}
int main() {
  int t, x, y;
  scanf("%d", &t);
  while (t--) {
    scanf("%d%d%d%d", &n, &m, &x, &y);
    printf("%d\n", f(x + 1, y + 1, 1));
  }
  return 0;
}
