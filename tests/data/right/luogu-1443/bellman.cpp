#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, x, y, d[410][410];
int main() {
  cin >> n >> m >> x >> y;
  memset(d, -1, sizeof d);
  d[x][y] = 0;
  for (int s = 0, c = 1; c; s++) {
    c = 0;
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= m; j++)
        if (d[i][j] == s)
          for (int k = 0; k < 8; k++) {
            int u = i + dx[k], v = j + dy[k];
            if (u > 0 && v > 0 && u <= n && v <= m && d[u][v] < 0) d[u][v] = s + 1, c = 1;
          }
  }
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++)
      printf("%-5d", d[i][j]);
    puts("");
  }
}