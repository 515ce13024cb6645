#include <bits/stdc++.h>
using namespace std;
int n, m, hx, hy;
long long mem[25][25];
int ban[25][25];
int dx[8] = {1, 1, -1, -1, 2, 2, -2, -2};
int dy[8] = {2, -2, 2, -2, 1, -1, 1, -1};
long long dfs(int x, int y) {
    if (x > n || y > m) return 0;
    if (ban[x][y]) return 0;
    if (x == n && y == m) return 1;
    if (mem[x][y] >= 0) return mem[x][y];
    mem[x][y] = dfs(x + 1, y) + dfs(x, y + 1);
    return mem[x][y];
}
int main() {
    memset(mem, -1, sizeof(mem));
    cin >> n >> m >> hx >> hy;
    ban[hx][hy] = 1;
    for (int i = 0; i < 8; i++) {
        int a = hx + dx[i];
        int b = hy + dy[i];
        if (a >= 0 && b >= 0)
            ban[a][b] = 1;
    }
    cout << dfs(0, 0) << endl;
    return 0;
}
