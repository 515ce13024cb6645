#include <iostream>
#include <map>
using namespace std;
typedef pair<int, int> pii;
map<pii, long long> memo;
int n, m;
long long ways(pii p) {
  if (p.first < 0 || p.first > n || p.second < 0) return 0;
  if (p == pii(0, 0)) return 1;
  auto known = memo.find(p);
  if (known != memo.end()) return known->second;
  return memo[p] = ways({p.first - 2, p.second - 1}) + ways({p.first + 2, p.second - 1}) +
                   ways({p.first - 1, p.second - 2}) + ways({p.first + 1, p.second - 2});
}
int main() { cin >> n >> m; cout << ways({n, m}) << endl; return 0; }
