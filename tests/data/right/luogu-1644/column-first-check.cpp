#include <iostream>
using namespace std;
int n, m, ans;
int d[4][2] = {{1, -2}, {2, -1}, {2, 1}, {1, 2}};
bool check(int x, int y) {
    if (x > m) return false;
    if (y < 0 || y > n) return false;
    return true;
}
void dfs(int x, int y) {
    if (x == m && y == n) {
        ans++;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int nx = x + d[i][0];
        int ny = y + d[i][1];
        if (check(nx, ny))
            dfs(nx, ny);
    }
}
int main() {
    cin >> n >> m;
    dfs(0, 0);
    cout << ans << endl;
    return 0;
}
