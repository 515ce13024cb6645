#include <bits/stdc++.h>
using namespace std;

const int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};
int n, m, dist[105][105];
char maze[5][8];

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> maze[i][j];
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 0;
    while (!q.empty()) {
        pair<int, int> at = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = at.first + dx[k], y = at.second + dy[k];
            if (x < 0 || y < 0 || y >= m || maze[x][y] != '.' || dist[x][y] != -1) continue;
            dist[x][y] = dist[at.first][at.second] + 1;
            q.push({x, y});
        }
    }
    cout << dist[n - 1][m - 1] << endl;
}
