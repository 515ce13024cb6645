#include <cstdio>
int n, m, f[20][20];
int at(int r, int c) { return r < 0 || r > n || c < 0 ? 0 : f[r][c]; }
int main() {
  try {
    if (scanf("%d%d", &n, &m) != 2) throw 1;
  } catch (int code) { return code; }
  f[0][0] = 1;
  for (int c = 1; c <= m; c++) for (int r = 0; r <= n; r++) f[r][c] = at(r - 2, c - 1) + at(r + 2, c - 1) + at(r - 1, c - 2) + at(r + 1, c - 2);
  printf("%d\n", f[n][m]);
}
