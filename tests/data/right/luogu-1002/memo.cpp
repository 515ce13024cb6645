#include <bits/stdc++.h>
using namespace std;
long long f[21][21];
int n, m, x, y;
long long dfs(int a, int b) {
  if (a > n || b > m) return 0;
  int d = (a - x) * (a - x) + (b - y) * (b - y);
  if (d == 0 || d == 5) return 0;
  if (a == n && b == m) return 1;
  if (f[a][b] != -1) return f[a][b];
  return f[a][b] = dfs(a + 1, b) + dfs(a, b + 1);
}
int main() {
  cin >> n >> m >> x >> y;
  memset(f, -1, sizeof f);
  cout << dfs(0, 0);
}
