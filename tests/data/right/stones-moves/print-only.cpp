#include <cstdio>
int sp;
void mv(int k) {
    printf("%d,%d-->%d,%d\n", k, k + 1, sp, sp + 1);
    sp = k;
}
int main() {
    int n;
    scanf("%d", &n);
    sp = 2 * n + 1;
    while (n > 4) {
        mv(n);
        mv(2 * n - 1);
        n--;
    }
    mv(4);
    mv(8);
    mv(2);
    mv(7);
    mv(1);
    return 0;
}
