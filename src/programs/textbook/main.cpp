// @if step: #include <cstdio>
#include <iostream>
using namespace std;

char a[205];  // @cells="205" @row
int len, gap;  // @sizes
// @if step: int steps;

// @if rows
void print() {
  // @if step: printf("step%2d:", steps++);
  for (int i = 1; i <= len; i++)
    cout << a[i];
    // @for array: cout << (i == 1 ? "[" : ", ") << a[i];
  cout << "\n";
  // @for array: cout << "]\n";
}

// @end
void move(int k) {
  // @if moves: cout << k << "," << k + 1 << "-->";
  // @if moves: cout << gap << "," << gap + 1 << "\n";
  a[gap] = a[k];
  a[gap + 1] = a[k + 1];
  a[k] = a[k + 1] = '-';  // @gap="'-'"
  gap = k;  // @new-gap
  print();
  // @for moves:
}

// @core
void solve(int n) {  // @solve
  if (n == 4) {  // @base
    move(4);  // @solve-base1
    move(8);  // @solve-base2
    move(2);  // @solve-base3
    move(7);  // @solve-base4
    move(1);  // @solve-base5
    return;
  }
  move(n);  // @solve-reduce1
  move(2 * n - 1);  // @solve-reduce2
  solve(n - 1);  // @solve-call
}
// @end

int main() {
  int n;
  cin >> n;
  len = 2 * n + 2;
  gap = 2 * n + 1;
  for (int i = 1; i <= n; i++) {
    a[i] = 'o';  // @white="'o'"
    a[n + i] = '*';  // @black="'*'"
  }
  a[gap] = a[gap + 1] = '-';  // @gap="'-'"
  print();
  // @for moves:
  solve(n);
  return 0;
}
