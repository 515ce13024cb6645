#include <iostream>
using namespace std;

int n, total, place[20];
bool column[20], rising[40], falling[40];

void search(int row) {
    if (row > n) {
        total++;
        for (int i = 1; i <= n; i++) cout << place[i] << " ";
        cout << endl;
        return;
    }
    for (int col = 1; col <= n; col++) {
        if (column[col] || rising[row + col] || falling[row - col + n]) continue;
        place[row] = col;
        column[col] = rising[row + col] = falling[row - col + n] = true;
        search(row + 1);
        column[col] = rising[row + col] = falling[row - col + n] = false;
    }
}

int main() {
    cin >> n;
    search(1);
    cerr << "searched " << n << endl;
    cout << total << endl;
    return 0;
}
