#include <iostream>
using namespace std;

const int dx[9] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int dy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
bool held[21][21];
long long f[21][21];

int main() {
  int n, m, x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a >= 0 && a <= n && b >= 0 && b <= m)
      held[a][b] = true;
  }
  f[0][0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (held[i][j]) continue;
      if (i > 0) f[i][j] += f[i - 1][j];
      if (j > 0) f[i][j] += f[i][j - 1];
    }
  cout << f[n][m] << "\n";
  return 0;
}
