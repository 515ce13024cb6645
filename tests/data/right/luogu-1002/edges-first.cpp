#include <iostream>
#include <cstdlib>
using namespace std;
long long dp[25][25];
int n, m, x, y;
bool horse(int i, int j) {
    if (i == x && j == y) return true;
    return abs(i - x) * abs(j - y) == 2;
}
int main() {
    cin >> n >> m >> x >> y;
    for (int i = 0; i <= n; i++) {
        if (horse(i, 0)) break;
        dp[i][0] = 1;
    }
    for (int j = 0; j <= m; j++) {
        if (horse(0, j)) break;
        dp[0][j] = 1;
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (!horse(i, j))
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1];
        }
    }
    cout << dp[n][m];
    return 0;
}
