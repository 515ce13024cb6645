#include <iostream>
#include <unordered_map>
using namespace std;

// A point is packed into one number: column * base + row.
int main() {
    int top, right;
    cin >> top >> right;
    const int base = top + 1;
    unordered_map<int, int> layer{{0, 1}};
    int routes = 0, jumpsInAll = 0;
    for (int jumps = 1; !layer.empty(); ++jumps) {
        unordered_map<int, int> after;
        for (auto &item : layer) {
            int column = item.first / base, row = item.first % base;
            for (int rise : {-2, -1, 1, 2}) {
                int run = 2 / (rise < 0 ? -rise : rise);
                if (row + rise < 0 || row + rise > top || column + run > right) continue;
                after[item.first + run * base + rise] += item.second;
            }
        }
        layer.swap(after);
        routes += layer[right * base + top];
        jumpsInAll += jumps * layer[right * base + top];
        layer.erase(right * base + top);
    }
    int average = jumpsInAll / routes;
    // cout << "average jumps: " << average << endl;
    cout << (average > 0 ? routes : 0) << endl;
}
