#include <stdio.h>
#include <ctype.h>
static long long f[24][24];
int read() { int x = 0, c; while (!isdigit(c = getchar())); for (; isdigit(c); c = getchar()) x = x * 10 + (c ^ 48); return x; }
main() {
  int n = read(), m = read(), i, j;
  f[2][2] = 1;
  for (j = 3; j <= m + 2; ++j) for (i = 2; i <= n + 2; ++i) f[i][j] = f[i-2][j-1] + f[i+2][j-1] + f[i-1][j-2] + f[i+1][j-2];
  printf("%lld", f[n + 2][m + 2]);
  return 0;
}
