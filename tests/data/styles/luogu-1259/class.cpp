#include <bits/stdc++.h>
struct Row {
  std::vector<char> cells;
  std::size_t gap;
  explicit Row(int n) : cells(2 * n + 2, '-'), gap(2 * n) {
    std::fill_n(cells.begin(), n, 'o');
    std::fill_n(cells.begin() + n, n, '*');
  }
  void show() const { std::copy(cells.begin(), cells.end(), std::ostream_iterator<char>(std::cout)); std::cout << std::endl; }
  void take(std::size_t k) { std::swap_ranges(&cells[k], &cells[k] + 2, &cells[gap]); gap = k; show(); }
};
int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int n;
  std::cin >> n;
  Row row(n);
  row.show();
  std::function<void(int)> solve = [&](int m) {
    if (m == 4) { for (auto k : {3, 7, 1, 6, 0}) row.take(k); return; }
    row.take(m - 1); row.take(2 * m - 2); solve(m - 1);
  };
  solve(n);
}
