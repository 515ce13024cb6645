#include <stdio.h>
int main(void) {
  int n, last[] = {4, 8, 2, 7, 1};
  if (scanf("%d", &n) != 1) return 1;
  char a[2 * n + 4];
  int gap = 2 * n + 1, steps = 2 * n - 3;
  for (int i = 1; i <= 2 * n + 2; i++) a[i] = i <= n ? 'o' : i < gap ? '*' : '-';
  a[2 * n + 3] = 0;
  for (int s = 0; puts(a + 1), s < steps; s++) {
    int m = n - s / 2, k = s >= steps - 5 ? last[s - steps + 5] : s % 2 ? 2 * m - 1 : m;
    a[gap] = a[k]; a[gap + 1] = a[k + 1]; a[k] = a[k + 1] = '-'; gap = k;
  }
  return 0;
}
