#include <bits/stdc++.h>
using namespace std;
struct N {
  int x, y, s;
};
int main() {
  int n, m, t, a, b, c, d, s = 0, r = 0;
  cin >> n >> m >> t >> a >> b >> c >> d;
  while (t--) {
    int x, y;
    cin >> x >> y;
    s |= 1 << ((x - 1) * m + y - 1);
  }
  queue<N> q;
  q.push({a, b, s | 1 << ((a - 1) * m + b - 1)});
  int D[] = {0, 1, 0, -1, 0};
  while (q.size()) {
    N u = q.front();
    q.pop();
    if (u.x == c && u.y == d) {
      r++;
      continue;
    }
    for (int i = 0; i < 4; i++) {
      int x = u.x + D[i], y = u.y + D[i + 1];
      if (x < 1 || y < 1 || x > n || y > m) continue;
      int k = 1 << ((x - 1) * m + y - 1);
      if (!(u.s & k)) q.push({x, y, u.s | k});
    }
  }
  cout << r;
}
