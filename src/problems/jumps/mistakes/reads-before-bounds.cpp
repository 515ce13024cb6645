// The table is read before the bounds are tested.
// risky: dist starts at index 0
#include <cstring>
#include <iostream>
using namespace std;

const int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dist[401][401];
int qx[160000], qy[160000], head, tail;

int main() {
  int n, m, sx, sy;
  cin >> n >> m >> sx >> sy;
  memset(dist, -1, sizeof dist);
  dist[sx][sy] = 0;
  qx[tail] = sx, qy[tail++] = sy;
  while (head < tail) {
    int x = qx[head], y = qy[head++];
    for (int k = 0; k < 8; k++) {
      int a = x + dx[k], b = y + dy[k];
      if (dist[a][b] != -1) continue;
      if (a < 1 || a > n || b < 1 || b > m) continue;
      dist[a][b] = dist[x][y] + 1;
      qx[tail] = a, qy[tail++] = b;
    }
  }
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      cout << dist[i][j] << (j < m ? " " : "\n");
  return 0;
}
