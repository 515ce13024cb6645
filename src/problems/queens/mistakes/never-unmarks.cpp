// A queen never gives its lines back.
// wrong: finds no solution
#include <iostream>
using namespace std;

int n, total, col[14];
bool column[14], rising[27], falling[27];

void print() {
  for (int i = 1; i <= n; i++)
    cout << col[i] << (i < n ? " " : "\n");
}

void dfs(int i) {
  if (i > n) {
    total++;
    if (total <= 3) print();
    return;
  }
  for (int j = 1; j <= n; j++) {
    if (column[j] || rising[i + j] || falling[i - j + n]) continue;
    col[i] = j;
    column[j] = rising[i + j] = falling[i - j + n] = true;
    dfs(i + 1);
  }
}

int main() {
  cin >> n;
  dfs(1);
  cout << total << "\n";
  return 0;
}
