public class Main {
  static final int R = 4, C = 8;  // @top-row="4" @last-col="8" @bounds
  static final int[] dr = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
  static final int[] dc = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"
  static int[] pr = new int[C + 1];  // @route
  static int[] pc = new int[C + 1];
  // @if numbered: static int total;

  // @if blocked
  static final int[][] BLOCKED = {{2, 3}};  // @blocked="{2, 3}"

  static boolean blocked(int r, int c) {
    for (int[] p : BLOCKED)
      if (p[0] == r && p[1] == c)
        return true;
    return false;
  }

  // @end
  static void print(int k) {
    String line = "";
    // @for numbered: String line = ++total + ":  ";
    for (int i = 0; i <= k; i++) {
      if (i > 0) line += "->";  // @arrow="->"
      line += pr[i] + "," + pc[i];
      // @for xy: line += "(" + (pc[i] + 1) + "," + (pr[i] + 1) + ")";
    }
    System.out.println(line);
  }

  // @core
  static void dfs(int r, int c, int k) {  // @enter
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

  public static void main(String[] args) {
    dfs(0, 0, 0);  // @from-row="0" @from-col="0"
  }
}
