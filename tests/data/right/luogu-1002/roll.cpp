#include <bits/stdc++.h>
using namespace std;
long long f[30];
int n, m, x, y;
bool ck(int a, int b) {
  if (a == x && b == y) return 1;
  return abs(a - x) + abs(b - y) == 3 && max(abs(a - x), abs(b - y)) == 2;
}
int main() {
  cin >> n >> m >> x >> y;
  f[0] = 1;
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= m; j++) {
      if (ck(i, j))
        f[j] = 0;
      else if (j)
        f[j] += f[j - 1];
    }
  cout << f[m];
}
