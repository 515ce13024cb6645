#include <stdio.h>
#include <string.h>
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
struct N {
  int x, y, s;
} q[160005];
int d[401][401];
int main() {
  int n, m, x, y, h = 0, t = 1, i, j;
  scanf("%d%d%d%d", &n, &m, &x, &y);
  memset(d, -1, sizeof d);
  q[0].x = x;
  q[0].y = y;
  d[x][y] = 0;
  while (h < t) {
    for (i = 0; i < 8; i++) {
      int u = q[h].x + dx[i], v = q[h].y + dy[i];
      if (u < 1 || v < 1 || u > n || v > m || d[u][v] >= 0) continue;
      q[t].x = u;
      q[t].y = v;
      d[u][v] = q[t].s = q[h].s + 1;
      t++;
    }
    h++;
  }
  for (i = 1; i <= n; i++) {
    for (j = 1; j <= m; j++)
      printf("%d ", d[i][j]);
    printf("\n");
  }
  return 0;
}
