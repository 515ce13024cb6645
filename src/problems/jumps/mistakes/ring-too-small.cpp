// The queue goes round in an array that a wide layer overfills.
// wrong: but the program prints
#include <cstring>
#include <iostream>
using namespace std;

const int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int dist[401][401];
int qx[1000], qy[1000], head, tail;

int main() {
  int n, m, sx, sy;
  cin >> n >> m >> sx >> sy;
  memset(dist, -1, sizeof dist);
  dist[sx][sy] = 0;
  qx[tail % 1000] = sx, qy[tail++ % 1000] = sy;
  while (head < tail) {
    int x = qx[head % 1000], y = qy[head++ % 1000];
    for (int k = 0; k < 8; k++) {
      int a = x + dx[k], b = y + dy[k];
      if (a < 1 || a > n || b < 1 || b > m) continue;
      if (dist[a][b] != -1) continue;
      dist[a][b] = dist[x][y] + 1;
      qx[tail % 1000] = a, qy[tail++ % 1000] = b;
    }
  }
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++)
      cout << dist[i][j] << (j < m ? " " : "\n");
  return 0;
}
