#include <cstdio>
int f[30][30];
int dx[] = {-2, -1, 1, 2};
int dy[] = {1, 2, 2, 1};
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    f[0][0] = 1;
    for (int j = 0; j < m; j++) {
        for (int i = 0; i <= n; i++) {
            for (int k = 0; k < 4; k++) {
                int x = i + dx[k];
                int y = j + dy[k];
                if (x < 0 || x > n) continue;
                f[x][y] += f[i][j];
            }
        }
    }
    printf("%d\n", f[n][m]);
    return 0;
}
