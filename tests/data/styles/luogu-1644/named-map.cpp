#include <iostream>
using namespace std;

int map[30][30];    // map[i][j]：从 (i,j) 到终点有几条路

int main ()
{
    int n, m;
    cin >> n >> m;
    map[n][m] = 1;
    int j = m - 1;
    while ( j >= 0 )    // 从右往左倒推
    {
        int i = n;
        while ( i >= 0 )
        {
            int s = map[i + 1][j + 2];
            s = s + map[i + 2][j + 1];
            if ( i > 0 )
                s = s + map[i - 1][j + 2];
            if ( i > 1 )
                s = s + map[i - 2][j + 1];
            map[i][j] = s;
            i = i - 1;
        }
        j = j - 1;
    }
    cout << map[0][0] << endl;
    return 0;
}
