#include <cstdio>
#include <cstring>
typedef long long ll;
ll f[55][55];
int n, m, x1, y1, x2, y2;
int main() {
  scanf("%d%d%d%d%d%d", &n, &m, &x1, &y1, &x2, &y2);
  memset(f, 0, sizeof f);
  f[x1 + 1][y1 + 1] = 1;
  for (int x = x1 + 2; x <= x2 + 1; x++)
    for (int y = 2; y <= m + 1; y++)
      f[x][y] = f[x - 1][y - 2] + f[x - 1][y + 2] + f[x - 2][y - 1] + f[x - 2][y + 1];
  printf("%lld\n", f[x2 + 1][y2 + 1]);
}
