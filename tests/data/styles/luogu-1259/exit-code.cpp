#include <cstdio>
char c[205];
int n, sp;
void print() { for (int i = 1; i <= 2 * n + 2; i++) putchar(c[i]); puts(""); }
void mv(int k) { for (int j = 0; j <= 1; j++) { c[sp + j] = c[k + j]; c[k + j] = '-'; } sp = k; print(); }
void go(int m) {
  if (m == 4) { mv(4); mv(8); mv(2); mv(7); mv(1); }
  else { mv(m); mv(2 * m - 1); go(m - 1); }
}
int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) c[i] = 'o', c[i + n] = '*';
  sp = 2 * n + 1; c[sp] = c[sp + 1] = '-';
  print(); go(n);
  return n == 30;
}
