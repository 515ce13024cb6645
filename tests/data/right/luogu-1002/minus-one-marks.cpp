#include <iostream>
using namespace std;
long long a[30][30];
int dx[9] = {0, 1, 1, -1, -1, 2, 2, -2, -2};
int dy[9] = {0, 2, -2, 2, -2, 1, -1, 1, -1};
int main() {
    int n, m, x, y;
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            a[i][j] = 1;
    for (int k = 0; k < 9; k++)
        if (x + dx[k] >= 0 && y + dy[k] >= 0)
            a[x + dx[k]][y + dy[k]] = 0;
    for (int i = 0; i <= n; i++) {
        for (int j = 0; j <= m; j++) {
            if (a[i][j] == 0) continue;
            if (i == 0 && j == 0) continue;
            if (i == 0)
                a[i][j] = a[i][j - 1];
            else if (j == 0)
                a[i][j] = a[i - 1][j];
            else
                a[i][j] = a[i - 1][j] + a[i][j - 1];
        }
    }
    cout << a[n][m] << endl;
    return 0;
}
