#include <bits/stdc++.h>
using namespace std;
int f[25][25];
int dx[] = {1, 2, 2, 1}, dy[] = {2, 1, -1, -2};
int main() {
  int n, m;
  cin >> n >> m;
  f[0][0] = 1;
  for (int x = 0; x < m; x++)
    for (int y = 0; y <= n; y++)
      for (int k = 0; k < 4; k++)
        if (y + dy[k] >= 0 && y + dy[k] <= n) f[x + dx[k]][y + dy[k]] += f[x][y];
  cout << f[m][n];
}
