#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<unsigned> numbers(n);
  map<unsigned, int> times;
  unsigned next = 1;
  for (auto &number : numbers) number = next = next * 1664525 + 1013904223, times[number >> 16]++;
  sort(numbers.begin(), numbers.end());
  cout << numbers[n / 2] << " " << times.size() << endl;
}
