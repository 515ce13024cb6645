#include <stdio.h>
int g[10][10];
int n, m, t, ex, ey;
int walk(int x, int y) {
    int s;
    if (g[x][y] == 0) return 0;
    if (x == ex && y == ey) return 1;
    g[x][y] = 0;
    s = walk(x + 1, y);
    s += walk(x - 1, y);
    s += walk(x, y + 1);
    s += walk(x, y - 1);
    g[x][y] = 1;
    return s;
}
int main() {
    int i, j, x, y, a, b;
    scanf("%d%d%d", &n, &m, &t);
    scanf("%d%d%d%d", &x, &y, &ex, &ey);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            g[i][j] = 1;
    for (i = 0; i < t; i++) {
        scanf("%d%d", &a, &b);
        g[a][b] = 0;
    }
    printf("%d\n", walk(x, y));
    return 0;
}
