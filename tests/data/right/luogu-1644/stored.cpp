#include <iostream>
#include <cstring>
using namespace std;
const int dx[] = {1, 2, -1, -2};
const int dy[] = {2, 1, 2, 1};
int n, m, f[20][20];
bool inside(int x, int y) {
    return x >= 0 && x <= n && y <= m;
}
int ways(int x, int y) {
    if (x == n && y == m) return 1;
    if (f[x][y] != -1) return f[x][y];
    int sum = 0;
    for (int k = 0; k < 4; k++)
        if (inside(x + dx[k], y + dy[k]))
            sum += ways(x + dx[k], y + dy[k]);
    return f[x][y] = sum;
}
int main() {
    cin >> n >> m;
    memset(f, -1, sizeof(f));
    cout << ways(0, 0) << endl;
    return 0;
}
