#include <bits/stdc++.h>
using namespace std;
struct node {
    int x, y;
};
int n, m, sx, sy;
int d[405][405];
int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int main() {
    cin >> n >> m >> sx >> sy;
    memset(d, -1, sizeof(d));
    queue<node> q;
    q.push({sx, sy});
    d[sx][sy] = 0;
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        for (int i = 0; i < 8; i++) {
            int x = u.x + dx[i];
            int y = u.y + dy[i];
            if (x < 1 || x > n || y < 1 || y > m) continue;
            if (d[x][y] != -1) continue;
            d[x][y] = d[u.x][u.y] + 1;
            q.push({x, y});
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++)
            printf("%-5d", d[i][j]);
        printf("\n");
    }
    return 0;
}
