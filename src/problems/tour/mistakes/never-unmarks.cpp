// A mark is never undone.
// wrong: should be
#include <iostream>
using namespace std;

const int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int n, m, total;
bool vis[10][10];

void dfs(int x, int y, int seen) {
  if (seen == n * m) {
    total++;
    return;
  }
  for (int k = 0; k < 8; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a < 0 || a >= n || b < 0 || b >= m) continue;
    if (vis[a][b]) continue;
    vis[a][b] = true;
    dfs(a, b, seen + 1);
  }
}

int main() {
  int t;
  cin >> t;
  while (t--) {
    int x, y;
    cin >> n >> m >> x >> y;
    total = 0;
    vis[x][y] = true;
    dfs(x, y, 1);
    vis[x][y] = false;
    cout << total << "\n";
  }
  return 0;
}
