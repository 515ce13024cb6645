public class Main {
  static final int ROWS = 5, TR = 4, TC = 8;  // @rows="5" @to-row="4" @to-col="8"
  static final int DR[] = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
  static final int DC[] = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"
  // @if blocked
  static final int BLOCKED[][] = {{2, 3}};  // @blocked="{2, 3}"

  static boolean blocked(int r, int c) {
    for (int[] p : BLOCKED)
      if (p[0] == r && p[1] == c)
        return true;
    return false;
  }
  // @end

  static boolean can(int r, int c, int i) {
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

  static int[][] path = new int[TC + 1][2];

  static void print(int k) {
    for (int i = 0; i <= k; i++)
      System.out.printf(i < k ? "%d,%d->" : "%d,%d\n",
        path[i][0], path[i][1]);
  }

  static void dfs(int r, int c, int k) {  // @enter
    path[k][0] = r; path[k][1] = c;
    if (r == TR && c == TC)
      print(k);  // @found
    for (int i = 0; i < 4; i++)
      if (can(r, c, i))
        dfs(r+DR[i], c+DC[i], k+1);  // @back
  }

  public static void main(String[] args) {
    dfs(0, 0, 0);  // @from-row="0" @from-col="0"
  }
}
