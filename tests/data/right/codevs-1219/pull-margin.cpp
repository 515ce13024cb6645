#include <iostream>
using namespace std;
long long f[60][60];
int main() {
    int n, m, x1, y1, x2, y2;
    cin >> n >> m >> x1 >> y1 >> x2 >> y2;
    f[x1 + 2][y1 + 2] = 1;
    for (int i = x1 + 3; i <= x2 + 2; i++) {
        for (int j = 3; j <= m + 2; j++) {
            f[i][j] = f[i - 1][j - 2] + f[i - 1][j + 2] + f[i - 2][j - 1] + f[i - 2][j + 1];
        }
    }
    cout << f[x2 + 2][y2 + 2] << endl;
    return 0;
}
