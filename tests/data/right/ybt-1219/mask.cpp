#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m;
int f(int x, int y, long long s) {
  if (__builtin_popcountll(s) == n * m) return 1;
  int r = 0;
  for (int i = 0; i < 8; i++) {
    int p = x + dx[i], q = y + dy[i];
    if (p < 0 || q < 0 || p >= n || q >= m || s >> (p * m + q) & 1) continue;
    r += f(p, q, s | 1LL << (p * m + q));
  }
  return r;
}
int main() {
  int t, x, y;
  cin >> t;
  while (cin >> n >> m >> x >> y)
    cout << f(x, y, 1LL << (x * m + y)) << "\n";
}
