#include <cstdio>

const int N = 7;  // @n="7"
char row[2 * N + 4];
int gap = 2 * N + 1;

void print() { puts(row + 1); }

void move(int k) {
  for (int i = 0; i < 2; i++) {
    row[gap + i] = row[k + i];
    row[k + i] = '-';
  }
  gap = k;
  print();
}

void solve(int n) {
  if (n == 4) {  // @solve-base
    move(4); move(8); move(2);
    move(7); move(1);
    return;
  }
  move(n);  // @solve-reduce1
  move(2 * n - 1);  // @solve-reduce2
  solve(n - 1);
}

int main() {
  for (int i = 1; i <= N; i++) {
    row[i] = 'o';
    row[N + i] = '*';
  }
  row[gap] = row[gap + 1] = '-';
  print();  // @start
  solve(N);
}
