#include <cstdio>
int n, m, total;
void jump(int x, int y) {
    if (x < 0 || x > n || y > m) return;
    if (x == n && y == m) {
        total++;
        return;
    }
    jump(x + 1, y + 2);
    jump(x + 2, y + 1);
    jump(x - 1, y + 2);
    jump(x - 2, y + 1);
}
int main() {
    scanf("%d%d", &n, &m);
    jump(0, 0);
    printf("%d\n", total);
    return 0;
}
