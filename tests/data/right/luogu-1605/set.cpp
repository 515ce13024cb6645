#include <bits/stdc++.h>
using namespace std;
set<pair<int, int>> s;
int n, m, t, a, b, c, d;
int main() {
  cin >> n >> m >> t >> a >> b >> c >> d;
  while (t--) {
    int x, y;
    cin >> x >> y;
    s.insert({x, y});
  }
  function<int(int, int)> f = [&](int x, int y) {
    if (x < 1 || y < 1 || x > n || y > m || s.count({x, y})) return 0;
    if (x == c && y == d) return 1;
    s.insert({x, y});
    int r = f(x + 1, y) + f(x - 1, y) + f(x, y + 1) + f(x, y - 1);
    s.erase({x, y});
    return r;
  };
  cout << f(a, b);
}
