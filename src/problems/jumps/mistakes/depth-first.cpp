// It goes depth first, and keeps the first distance that it finds.
// wrong: is one jump from
#include <cstring>
#include <iostream>
using namespace std;

const int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dist[401][401];
int n, m;

void dfs(int x, int y, int steps) {
  dist[x][y] = steps;
  for (int k = 0; k < 8; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a < 1 || a > n || b < 1 || b > m) continue;
    if (dist[a][b] == -1) dfs(a, b, steps + 1);
  }
}

int main() {
  int sx, sy;
  cin >> n >> m >> sx >> sy;
  memset(dist, -1, sizeof dist);
  dfs(sx, sy, 0);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      cout << dist[i][j] << (j < m ? " " : "\n");
  return 0;
}
