#include <cstdio>
int gap;
void mv(int k) {
    printf("%d,%d-->%d,%d\n", k, k + 1, gap, gap + 1);
    gap = k;
}
void solve(int n) {
    if (n == 4) {
        mv(4);
        mv(8);
        mv(2);
        mv(7);
        mv(1);
    } else {
        mv(n);
        mv(2 * n - 1);
        solve(n - 1);
    }
}
int main() {
    int n;
    scanf("%d", &n);
    gap = 2 * n + 1;
    solve(n);
    return 0;
}
