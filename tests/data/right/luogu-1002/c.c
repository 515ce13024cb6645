#include <stdio.h>
int main() {
  int n, m, x, y, i, j;
  double f[22][22] = {0};
  scanf("%d %d %d %d", &n, &m, &x, &y);
  f[0][1] = 1;
  for (i = 0; i <= n; i++)
    for (j = 0; j <= m; j++) {
      int d = (i - x) * (i - x) + (j - y) * (j - y);
      f[i + 1][j + 1] = (d == 0 || d == 5) ? 0 : f[i][j + 1] + f[i + 1][j];
    }
  printf("%.0lf", f[n + 1][m + 1]);
  return 0;
}
