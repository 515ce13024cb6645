#include <iostream>
using namespace std;
int d[4][2] = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}};
long long f[25][25];
int main() {
    int n, m;
    cin >> n >> m;
    f[0][0] = 1;
    for (int y = 0; y <= m; y++) {
        for (int x = 0; x <= n; x++) {
            for (int k = 0; k < 4; k++) {
                int a = x + d[k][0];
                int b = y + d[k][1];
                if (a < 0 || a > n || b > m) continue;
                f[a][b] += f[x][y];
            }
        }
    }
    cout << f[n][m] << endl;
    return 0;
}
