#include <bits/stdc++.h>
using namespace std;
struct node {
    int x, y, s;
};
int n, m, x, y;
bool book[401][401];
int step[401][401];
int dx[8] = {1, 1, 2, 2, -1, -1, -2, -2};
int dy[8] = {2, -2, 1, -1, 2, -2, 1, -1};
queue<node> q;
void bfs() {
    q.push({x, y, 0});
    book[x][y] = 1;
    while (!q.empty()) {
        node h = q.front();
        q.pop();
        step[h.x][h.y] = h.s;
        for (int i = 0; i < 8; i++) {
            int a = h.x + dx[i];
            int b = h.y + dy[i];
            if (a < 1 || b < 1 || a > n || b > m || book[a][b]) continue;
            book[a][b] = 1;
            q.push({a, b, h.s + 1});
        }
    }
}
int main() {
    cin >> n >> m >> x >> y;
    memset(step, -1, sizeof(step));
    bfs();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++)
            printf("%-5d", step[i][j]);
        puts("");
    }
    return 0;
}
