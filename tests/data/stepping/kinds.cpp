// References, structs, strings, vectors, and arrays of one and two dimensions.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Point { int r, c; };
struct Box { Point corner; char mark; long long area; };

Box box = {{1, 2}, 'x', 5000000000LL};
vector<vector<int>> ways;
unsigned big = 4000000000u;

void grow(string &text, vector<int> &list, int &count) {
    text += "stones";
    list.push_back(-count);
    count++;
}

int walk(Point at, int left) {
    static int visits;
    visits++;
    if (left == 0)
        return at.r;
    Point next = {at.r + 1, at.c + 2};
    return walk(next, left - 1) + 1;
}

int main() {
    int n, m, count = 0;
    cin >> n >> m;
    string text = "o*";
    vector<int> list;
    char row[5] = "ab";
    long long table[2][3] = {};
    int sized[n][3];
    ways.assign(2, vector<int>(3, 7));
    for (int i = 0; i < 3; i++) {
        grow(text, list, count);
        table[i % 2][i] = box.area * i;
        sized[i][1] = i - 1;
        row[i] = text[i];
        ways[1][i] -= big % 11;
    }
    bool done = walk(box.corner, 2) > 0;
    box.mark = done ? 'y' : 'n';
    cout << count << endl;
    return 0;
}
