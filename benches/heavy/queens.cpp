#include <bits/stdc++.h>
using namespace std;

int n, total;
bool column[20], rising[40], falling[40];

void place(int row) {
  if (row == n) {
    total++;
    return;
  }
  for (int col = 0; col < n; col++) {
    if (column[col] || rising[row + col] || falling[row - col + n]) continue;
    column[col] = rising[row + col] = falling[row - col + n] = true;
    place(row + 1);
    column[col] = rising[row + col] = falling[row - col + n] = false;
  }
}

int main() {
  cin >> n;
  place(0);
  cout << total << endl;
}
