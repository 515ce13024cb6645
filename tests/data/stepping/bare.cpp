// Recursion with no locals, several statements on a line, loops on one line, and macros.
#include <cstdio>
#define REP(i, n) for (int i = 0; i < (n); i++)
#define SWAP(a, b) { int t = a; a = b; b = t; }
#define BOTH(a, b) \
    a++;           \
    b--
int n, m, depth, calls, left = 3, right = 8;
short trail[6];

void down() {
    calls++; trail[depth] = -calls; depth++;
    if (depth < 3) down();
    if (depth == 2) { down(); down(); }
    depth--;
}

int twice(int x) {
    return 2 * x;
}

int main() {
    scanf("%d%d", &n, &m);
    down();
    int sum = 0;
    REP(i, 4) sum += i;
    while (sum > 2) sum -= 2;
    REP(i, 3) {
        SWAP(left, right);
        if (i == 1)
            continue;
        BOTH(left, right);
    }
    sum = twice(n) + twice(twice(m));
    do {
        sum /= 3;
        if (sum < 3)
            break;
    } while (sum);
    switch (sum) {
    case 1:
        n = -1;
        break;
    default:
        m = -1;
    }
    printf("%d\n", sum);
    return 0;
}
