#include <iostream>
using namespace std;

const int dr[4] = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
const int dc[4] = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"
long long f[20][20];  // @height="20" @width="20"

// @if blocked
const int BLOCKED[][2] = {{2, 3}};  // @blocked="{2, 3}"

bool blocked(int r, int c) {
  for (const int *p : BLOCKED)
    if (p[0] == r && p[1] == c)
      return true;
  return false;
}

// @end
int main() {
  int n, m;
  cin >> n >> m;  // @input
  // @core
  f[0][0] = 1;  // @from-row="0" @from-col="0" @start
  for (int c = 1; c <= m; c++)
    for (int r = 0; r <= n; r++)
      for (int i = 0; i < 4; i++) {
        int a = r - dr[i];  // @source
        int b = c - dc[i];
        // @if blocked
        if (blocked(r, c)) continue;
        // @end
        // @if hobble
        if (blocked(a + dr[i] / 2, b + dc[i] / 2))
          continue;
        // @end
        if (a >= 0 && a <= n && b >= 0)
          f[r][c] += f[a][b];  // @sum
      }
  cout << f[n][m] << "\n";  // @target-cell="[n][m]" @answer
  // @end
  return 0;
}
