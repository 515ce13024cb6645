#include <cstdio>

const int DX[8] = {1, 2, 2, 1}, DY[8] = {2, 1, -1, -2};
long long ways[60][60];

int main() {
  int n, m, x1, y1, x2, y2;
  scanf("%d%d", &n, &m);
  scanf("%d%d%d%d", &x1, &y1, &x2, &y2);
  ways[x1][y1] = 1;
  for (int x = x1; x < x2; x++)
    for (int y = 1; y <= m; y++)
      for (int i = 0; i < 4; i++)
        if (y + DY[i] >= 1) ways[x + DX[i]][y + DY[i]] += ways[x][y];
  printf("%lld\n", (long long)ways[x2][y2]);
}
