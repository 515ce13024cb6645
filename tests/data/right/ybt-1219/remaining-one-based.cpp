#include <cstdio>
int n, m;
int used[12][12];
int dx[] = {-2, -2, -1, -1, 1, 1, 2, 2};
int dy[] = {-1, 1, -2, 2, -2, 2, -1, 1};
bool ok(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= m && !used[x][y];
}
int tour(int left, int x, int y) {
    if (left == 0) return 1;
    int res = 0;
    used[x][y] = 1;
    for (int k = 0; k < 8; k++) {
        if (ok(x + dx[k], y + dy[k]))
            res += tour(left - 1, x + dx[k], y + dy[k]);
    }
    used[x][y] = 0;
    return res;
}
int main() {
    int t, x, y;
    scanf("%d", &t);
    for (int i = 0; i < t; i++) {
        scanf("%d%d%d%d", &n, &m, &x, &y);
        printf("%d\n", tour(n * m - 1, x + 1, y + 1));
    }
    return 0;
}
