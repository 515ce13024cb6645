#include <cstdio>

const int ROWS = 5, TR = 4, TC = 8;  // @rows="5" @to-row="4" @to-col="8"
const int DR[] = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
const int DC[] = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"
// @if blocked
const int BLOCKED[][2] = {{2, 3}};  // @blocked="{2, 3}"

bool blocked(int r, int c) {
  for (const int *p : BLOCKED)
    if (p[0] == r && p[1] == c)
      return true;
  return false;
}
// @end

bool can(int r, int c, int i) {
  int x = r + DR[i], y = c + DC[i];
  // @if blocked
  if (blocked(x, y)) return false;
  // @end
  // @if hobble
  if (blocked(r + DR[i] / 2, c + DC[i] / 2))
    return false;
  // @end
  return x >= 0 && x < ROWS && y <= TC;
}

long long ways[ROWS][9];  // @cols="9"

int main() {
  ways[0][0] = 1;  // @from-row="0" @from-col="0" @start
  for (int c = 0; c < TC; c++)
    for (int r = 0; r < ROWS; r++)
      for (int i = 0; i < 4; i++)
        if (can(r, c, i)) {
          int x = r + DR[i], y = c + DC[i];
          ways[x][y] += ways[r][c];  // @sum
        }
  printf("%lld\n", ways[TR][TC]);  // @answer
}
