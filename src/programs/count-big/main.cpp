#include <cstdio>
#include <iostream>
#include <vector>
using namespace std;

const int dr[4] = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
const int dc[4] = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"

// @if blocked
const int BLOCKED[][2] = {{2, 3}};  // @blocked="{2, 3}"

bool blocked(int r, int c) {
  for (const int *p : BLOCKED)
    if (p[0] == r && p[1] == c)
      return true;
  return false;
}

// @end
typedef vector<int> Big;

void add(Big &a, const Big &b) {
  int carry = 0;
  for (size_t i = 0; i < b.size() || carry; i++) {
    if (i == a.size()) a.push_back(0);
    a[i] += carry + (i < b.size() ? b[i] : 0);
    carry = a[i] / 1000000000;
    a[i] %= 1000000000;
  }
}

void print(const Big &a) {
  printf("%d", a.empty() ? 0 : a.back());
  for (int i = (int)a.size() - 2; i >= 0; i--)
    printf("%09d", a[i]);
  puts("");
}

Big f[20][20];  // @height="20" @width="20"

int main() {
  int n, m;
  cin >> n >> m;  // @input
  // @core
  f[0][0].push_back(1);  // @from-row="0" @from-col="0" @start
  for (int c = 1; c <= m; c++)
    for (int r = 0; r <= n; r++)
      for (int i = 0; i < 4; i++) {
        int a = r - dr[i];  // @source
        int b = c - dc[i];
        // @if blocked
        if (blocked(r, c)) continue;
        // @end
        // @if hobble
        if (blocked(a + dr[i] / 2, b + dc[i] / 2))
          continue;
        // @end
        if (a >= 0 && a <= n && b >= 0)
          add(f[r][c], f[a][b]);  // @sum
      }
  print(f[n][m]);  // @target-cell="[n][m]" @answer
  // @end
  return 0;
}
