#include <bits/stdc++.h>
using namespace std;

int best[100001];

int main() {
  int items;
  cin >> items;
  for (int i = 1; i <= items; i++) {
    int weight = i * 37 % 200 + 1, value = i * 91 % 1000;
    for (int room = 100000; room >= weight; room--) best[room] = max(best[room], best[room - weight] + value);
  }
  cout << best[100000] << endl;
}
