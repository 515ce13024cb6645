#include <stdio.h>
char c[105];
int n, st, sp;
void print() {
    int i;
    printf("step%2d:", st);
    for (i = 1; i <= 2 * n + 2; i++)
        putchar(c[i]);
    putchar('\n');
    st++;
}
void move(int k) {
    int j;
    for (j = 0; j <= 1; j++) {
        c[sp + j] = c[k + j];
        c[k + j] = '-';
    }
    sp = k;
    print();
}
void mv(int m) {
    if (m == 4) {
        move(4);
        move(8);
        move(2);
        move(7);
        move(1);
    } else {
        move(m);
        move(2 * m - 1);
        mv(m - 1);
    }
}
int main() {
    int i;
    scanf("%d", &n);
    for (i = 1; i <= n; i++)
        c[i] = 'o';
    for (i = n + 1; i <= 2 * n; i++)
        c[i] = '*';
    c[2 * n + 1] = c[2 * n + 2] = '-';
    sp = 2 * n + 1;
    print();
    mv(n);
    return 0;
}
