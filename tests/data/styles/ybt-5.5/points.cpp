#include <iostream>
#include <vector>
using namespace std;
struct Point { int row, col; };
const Point JUMPS[] = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}};
vector<Point> way;
int total;
void search(Point at) {
  way.push_back(at);
  if (at.row == 4 && at.col == 8) {
    cout << ++total << ":  0,0";
    for (size_t i = 1; i < way.size(); i++) cout << "-->" << way[i].row << "," << way[i].col;
    cout << endl;
  }
  for (const Point &jump : JUMPS) {
    Point next = {at.row + jump.row, at.col + jump.col};
    if (next.row >= 0 && next.row <= 4 && next.col <= 8) search(next);
  }
  way.pop_back();
}
int main() { search({0, 0}); }
