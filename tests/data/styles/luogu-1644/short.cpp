#include <iostream>

class Board {
    struct Cell {
        short paths = -1;
    };
    int rows_, cols_;
    Cell *cells_;

public:
    Board(int rows, int cols) : rows_(rows), cols_(cols), cells_(new Cell[rows * cols]) { cells_->paths = 1; }
    ~Board() { delete[] cells_; }

    bool contains(int r, int c) const { return 0 <= r && r < rows_ && 0 <= c && c < cols_; }

    short pathsTo(int r, int c) {
        if (!contains(r, c)) return 0;
        short &paths = cells_[r * cols_ + c].paths;
        if (paths == -1) {
            paths = 0;
            for (int sign = -1; sign <= 1; sign += 2)
                paths += pathsTo(r + sign, c - 2) + pathsTo(r + 2 * sign, c - 1);
        }
        return paths;
    }
};

int main() {
    int top, last;
    std::cin >> top >> last;
    std::cout << Board(top + 1, last + 1).pathsTo(top, last) << '\n';
}
