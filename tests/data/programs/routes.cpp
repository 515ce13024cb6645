#include <cstdio>

const int DR[8] = {2, 1, -1, -2}, DC[8] = {1, 2, 2, 1};
int rows[40], cols[40], total = 0;
bool seen[20][20];

void print(int k) {
  total++;
  for (int i = 0; i < k; i++) printf("%d,%d->", rows[i], cols[i]);
  printf("%d,%d", rows[k], cols[k]);
  printf("\n");
}

void search(int r, int c, int k) {
  rows[k] = r;
  cols[k] = c;
  if (r == 4 && c == 8) {
    print(k);
    return;
  }
  seen[r + 4][c + 4] = true;
  for (int i = 0; i < 4; i++) {
    int x = r + DR[i], y = c + DC[i];
    if (x >= 0 && x <= 4 && y >= 0 && y <= 8 && !seen[x + 4][y + 4]) search(x, y, k + 1);
  }
  seen[r + 4][c + 4] = false;
}

int main() {
  search(0, 0, 0);
  printf("total=%d\n", total);
}
