#include <iostream>
using namespace std;
int f[25][25];
int main() {
    int n, m;
    cin >> n >> m;
    f[0][0] = 1;
    for (int j = 1; j <= m; j++)
        for (int i = 0; i <= n; i++) {
            if (i >= 2) f[i][j] += f[i - 2][j - 1];
            if (i + 2 <= n) f[i][j] += f[i + 2][j - 1];
            if (j >= 2 && i >= 1) f[i][j] += f[i - 1][j - 2];
            if (j >= 2 && i + 1 <= n) f[i][j] += f[i + 1][j - 2];
        }
    cout << f[n][m] << endl;
}
