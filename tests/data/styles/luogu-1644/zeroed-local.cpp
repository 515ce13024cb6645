#include <iostream>
using namespace std;
int main() {
  int n, m;
  cin >> n >> m;
  int h = n + 5, f[h * (m + 3)] = {0}, c = 3;
  f[2 * h + 2] = 1;
  for (; c <= m + 2; c++)
    for (int i = c * h + 2; i <= c * h + n + 2; i++)
      f[i] = f[i - h - 2] + f[i - h + 2] + f[i - 2 * h - 1] + f[i - 2 * h + 1];
  cout << f[(m + 2) * h + n + 2] << endl;
}
