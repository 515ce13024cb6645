#include <cstdio>

// 不用数组：第 t 行第 i 格是什么，可以直接算出来
const char END[4][10] = {"ooo*o**--", "o--*o**oo", "o*o*o*--o", "--o*o*o*o"};

char gezi(int n, int t, int i) {
  int sheng = n - t / 2;
  char paihao = i & 1 ? '*' : 'o';
  if (sheng < 4) return i < 9 ? END[t - (2 * n - 6)][i] : paihao;
  if (t % 2 == 0) {
    if (i < sheng) return 'o';
    if (i < 2 * sheng) return '*';
    return i < 2 * sheng + 2 ? '-' : paihao;
  }
  if (i < sheng - 1) return 'o';
  if (i <= sheng) return '-';
  return i < 2 * sheng ? '*' : paihao;
}

int main() {
  int n = 0;
  for (int ch = getchar(); '0' <= ch && ch <= '9'; ch = getchar()) n = n * 10 + ch - '0';
  for (int t = 0; t < 2 * n - 2; t++, printf(" \r\n"))
    for (int i = 0; i < 2 * n + 2; i++) putchar(gezi(n, t, i));
  return 0;
}
