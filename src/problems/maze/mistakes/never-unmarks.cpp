// A mark is never undone.
// wrong: should be
#include <iostream>
using namespace std;

const int dx[4] = {0, 1, 0, -1};
const int dy[4] = {1, 0, -1, 0};
int n, m, t, sx, sy, fx, fy, total;
bool wall[6][6], vis[6][6];

void dfs(int x, int y) {
  if (x == fx && y == fy) {
    total++;
    return;
  }
  for (int k = 0; k < 4; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a < 1 || a > n || b < 1 || b > m) continue;
    if (wall[a][b] || vis[a][b]) continue;
    vis[a][b] = true;
    dfs(a, b);
  }
}

int main() {
  cin >> n >> m >> t >> sx >> sy >> fx >> fy;
  for (int i = 0; i < t; i++) {
    int x, y;
    cin >> x >> y;
    wall[x][y] = true;
  }
  vis[sx][sy] = true;
  dfs(sx, sy);
  cout << total << "\n";
  return 0;
}
