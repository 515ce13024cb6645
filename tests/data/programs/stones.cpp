#include <cstdio>

char row[400];
int n, gap, step = 0;

void print() {
  printf("step%2d:", step++);
  for (int i = 1; i <= 2 * n + 2; i++) printf("%c", row[i]);
  printf("\n");
}

void move(int k) {
  for (int j = 0; j < 2; j++) {
    row[gap + j] = row[k + j];
    row[k + j] = '-';
  }
  gap = k;
  print();
}

void solve(int m) {
  if (m < 3) return;
  if (m == 4) {
    move(4); move(8); move(2); move(7); move(1);
    return;
  }
  move(m);
  move(2 * m - 1);
  solve(m - 1);
}

int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) row[i] = 'o';
  for (int i = n + 1; i <= 2 * n; i++) row[i] = '*';
  gap = 2 * n + 1;
  row[gap] = row[gap + 1] = '-';
  print();
  solve(n);
}
