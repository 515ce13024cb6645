#include <iostream>
using namespace std;

const int dy[4] = {2, 1, -1, -2};
const int dx[4] = {1, 2, 2, 1};
long long f[55][55];

int main() {
  int n, m, sx, sy, tx, ty;
  cin >> n >> m >> sx >> sy >> tx >> ty;
  f[sx][sy] = 1;
  for (int x = sx + 1; x <= tx; x++)
    for (int y = 1; y <= m; y++)
      for (int i = 0; i < 4; i++) {
        int a = x - dx[i];
        int b = y - dy[i];
        if (a >= sx && b >= 1 && b <= m)
          f[x][y] += f[a][b];
      }
  cout << f[tx][ty] << "\n";
  return 0;
}
