#include <bits/stdc++.h>
using namespace std;
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2};
int dy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
int g[400][400];
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    x--;
    y--;
    queue<pair<int, int>> q;
    q.push(make_pair(x, y));
    g[x][y] = 1;
    while (q.size()) {
        int r = q.front().first;
        int c = q.front().second;
        q.pop();
        for (int k = 0; k < 8; k++) {
            int a = r + dx[k];
            int b = c + dy[k];
            if (a >= 0 && a < n && b >= 0 && b < m && g[a][b] == 0) {
                g[a][b] = g[r][c] + 1;
                q.push(make_pair(a, b));
            }
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++)
            cout << left << setw(5) << g[i][j] - 1;
        cout << "\n";
    }
    return 0;
}
