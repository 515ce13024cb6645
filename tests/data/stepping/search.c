/* A search in C, with a variable that hides another. */
#include <stdio.h>

int n, m;
const int dr[] = {2, 1, -1, -2}, dc[] = {1, 2, 2, 1};

long long dfs(int r, int c) {
    long long total = 0;
    int i;
    if (r < 0 || r > n || c > m - 4)
        return 0;
    if (c == m - 4)
        return 1;
    for (i = 0; i < 4; i++) {
        int m = c + dc[i];
        total += dfs(r + dr[i], m);
    }
    return total;
}

int main(void) {
    scanf("%d%d", &n, &m);
    printf("%lld\n", dfs(0, 0));
    return 0;
}
