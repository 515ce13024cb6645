#include <iostream>
#include <vector>
using namespace std;
enum Yanse { KONG, BAI, HEI };
typedef vector<Yanse> Pan;

ostream &operator<<(ostream &out, const Pan &v)
{
  int kong = 0;
  for (size_t i = 0; i < v.size(); i++) {
    if (v[i] == KONG && ++kong > 2) break;
    out << "-o*"[v[i]];
  }
  return out << '\n';
}

Pan huan(Pan v, int a, int b)
{
  v[b] = v[a], v[b + 1] = v[a + 1];
  v[a] = v[a + 1] = KONG;
  return v;
}

int main()
{
  Pan v(50, KONG);  // 应该够了
  int n;
  cin >> n;
  for (int i = 0; i < n; i++) {
    v[i] = BAI;
    v[2 * n - 1 - i] = HEI;
  }
  cout << v;
  int b = 2 * n;
  while (b != 0) {
    int a;
    if (n == 3) a = b == 3 ? 7 : b == 7 ? 1 : b == 1 ? 6 : 0;
    else if (b == 2 * n) a = --n;
    else a = 2 * n;
    v = huan(v, a, b);
    cout << v;
    b = a;
  }
}
