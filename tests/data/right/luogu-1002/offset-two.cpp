#include <bits/stdc++.h>
using namespace std;
const int fx[] = {0, -2, -1, 1, 2, 2, 1, -1, -2};
const int fy[] = {0, 1, 2, 2, 1, -1, -2, -2, -1};
long long f[40][40];
bool s[40][40];
int main() {
    int bx, by, mx, my;
    scanf("%d%d%d%d", &bx, &by, &mx, &my);
    bx += 2;
    by += 2;
    mx += 2;
    my += 2;
    f[2][1] = 1;
    for (int i = 0; i <= 8; i++)
        s[mx + fx[i]][my + fy[i]] = 1;
    for (int i = 2; i <= bx; i++) {
        for (int j = 2; j <= by; j++) {
            if (s[i][j]) continue;
            f[i][j] = f[i - 1][j] + f[i][j - 1];
        }
    }
    printf("%lld\n", f[bx][by]);
    return 0;
}
