public class Main {
  static final int N = 7;  // @n="7"
  static char[] row = new char[2 * N + 3];
  static int gap = 2 * N + 1;

  static void print() {
    System.out.println(
      new String(row, 1, 2 * N + 2));
  }

  static void move(int k) {
    for (int i = 0; i < 2; i++) {
      row[gap + i] = row[k + i];
      row[k + i] = '-';
    }
    gap = k;
    print();
  }

  static void solve(int n) {
    if (n == 4) {  // @solve-base
      move(4); move(8); move(2);
      move(7); move(1);
      return;
    }
    move(n);  // @solve-reduce1
    move(2 * n - 1);  // @solve-reduce2
    solve(n - 1);
  }

  public static void main(String[] args) {
    for (int i = 1; i <= N; i++) {
      row[i] = 'o';
      row[N + i] = '*';
    }
    row[gap] = row[gap + 1] = '-';
    print();  // @start
    solve(N);
  }
}
