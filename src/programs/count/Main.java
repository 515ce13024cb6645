import java.util.Scanner;

public class Main {
  static final int[] dr = {2, 1, -1, -2};  // @jump-rows="2, 1, -1, -2"
  static final int[] dc = {1, 2, 2, 1};  // @jump-cols="1, 2, 2, 1"

  // @if blocked
  static final int[][] BLOCKED = {{2, 3}};  // @blocked="{2, 3}"

  static boolean blocked(int r, int c) {
    for (int[] p : BLOCKED)
      if (p[0] == r && p[1] == c)
        return true;
    return false;
  }

  // @end
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();  // @input
    long[][] f = new long[n + 1][m + 1];
    // @core
    f[0][0] = 1;  // @from-row="0" @from-col="0" @start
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
            f[r][c] += f[a][b];  // @sum
        }
    System.out.println(f[n][m]);  // @target-cell="[n][m]" @answer
    // @end
  }
}
