// It walks every way, where a table is needed.
// too-slow: a table needs at most
#include <iostream>
using namespace std;

const int dx[9] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int dy[9] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
bool held[21][21];
int n, m;
long long total;

void dfs(int i, int j) {
  if (i > n || j > m || held[i][j]) return;
  if (i == n && j == m) total++;
  dfs(i + 1, j);
  dfs(i, j + 1);
}

int main() {
  int x, y;
  cin >> n >> m >> x >> y;
  for (int k = 0; k < 9; k++) {
    int a = x + dx[k], b = y + dy[k];
    if (a >= 0 && a <= n && b >= 0 && b <= m)
      held[a][b] = true;
  }
  dfs(0, 0);
  cout << total << "\n";
  return 0;
}
