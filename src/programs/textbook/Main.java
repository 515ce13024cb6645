import java.util.Scanner;

public class Main {
  static char[] a;  // @row
  static int len, gap;  // @sizes
  // @if step: static int steps;

  // @if rows
  static void print() {
    // @if step: System.out.printf("step%2d:", steps++);
    System.out.println(new String(a, 1, len));
    // @for array: String[] cells = new String(a, 1, len).split("");
    // @if array: System.out.println(java.util.Arrays.toString(cells));
  }

  // @end
  static void move(int k) {
    // @if moves: System.out.printf("%d,%d-->%d,%d%n", k, k + 1, gap, gap + 1);
    a[gap] = a[k];
    a[gap + 1] = a[k + 1];
    a[k] = a[k + 1] = '-';  // @gap="'-'"
    gap = k;  // @new-gap
    print();
    // @for moves:
  }

  // @core
  static void solve(int n) {  // @solve
    if (n == 4) {  // @base
      move(4);  // @solve-base1
      move(8);  // @solve-base2
      move(2);  // @solve-base3
      move(7);  // @solve-base4
      move(1);  // @solve-base5
      return;
    }
    move(n);  // @solve-reduce1
    move(2 * n - 1);  // @solve-reduce2
    solve(n - 1);  // @solve-call
  }
  // @end

  public static void main(String[] args) {
    int n = new Scanner(System.in).nextInt();
    len = 2 * n + 2;
    gap = 2 * n + 1;
    a = new char[len + 1];
    for (int i = 1; i <= n; i++) {
      a[i] = 'o';  // @white="'o'"
      a[n + i] = '*';  // @black="'*'"
    }
    a[gap] = a[gap + 1] = '-';  // @gap="'-'"
    print();
    // @for moves:
    solve(n);
  }
}
