#include <iostream>
#include <string>
using namespace std;
string s;
void mv(int k) { int g = s.find('-'); s.replace(g, 2, s.substr(k - 1, 2)); s.replace(k - 1, 2, "--"); cout << s << '\n'; }
int main() {
  int n; cin >> n;
  s = string(n, 'o') + string(n, '*') + "--";
  cout << s << '\n';
  for (; n > 4; n--) mv(n), mv(2 * n - 1);
  for (int k : {4, 8, 2, 7, 1}) mv(k);
}
