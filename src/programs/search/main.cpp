#include <iostream>
using namespace std;

const int R = 4, C = 8;  // @top-row="4" @last-col="8" @bounds
const int dr[4] = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
const int dc[4] = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"
int pr[C + 1], pc[C + 1];  // @route
// @if numbered: int total;

// @if blocked
const int BLOCKED[][2] = {{2, 3}};  // @blocked="{2, 3}"

bool blocked(int r, int c) {
  for (const int *p : BLOCKED)
    if (p[0] == r && p[1] == c)
      return true;
  return false;
}

// @end
void print(int k) {
  // @if numbered: cout << ++total << ":  ";
  for (int i = 0; i <= k; i++) {
    if (i > 0) cout << "->";  // @arrow="->"
    cout << pr[i] << "," << pc[i];
    // @for xy: cout << "(" << pc[i] + 1 << "," << pr[i] + 1 << ")";
  }
  cout << "\n";
}

// @core
void dfs(int r, int c, int k) {  // @enter
  pr[k] = r;  // @note
  pc[k] = c;
  if (r == R && c == C)  // @to-row="R"
    print(k);  // @found
  for (int i = 0; i < 4; i++) {
    int nr = r + dr[i];
    int nc = c + dc[i];
    // @if blocked
    if (blocked(nr, nc)) continue;
    // @end
    // @if hobble
    if (blocked(r + dr[i] / 2, c + dc[i] / 2))
      continue;
    // @end
    if (nr >= 0 && nr <= R && nc <= C)
      dfs(nr, nc, k + 1);  // @call
  }
}  // @back
// @end

int main() {
  dfs(0, 0, 0);  // @from-row="0" @from-col="0"
  return 0;
}
