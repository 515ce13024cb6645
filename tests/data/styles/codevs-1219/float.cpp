#include <iomanip>
#include <iostream>
#include <valarray>
using namespace std;

// 滚动数组：只保留最近的两列
int main()
{
    int lie, hang, qx, qy, zx, zy;
    cin >> lie >> hang;
    cin >> qx >> qy >> zx >> zy;
    valarray<float> qian(hang), zhe(hang);
    zhe[qy - 1] = 1;
    while (qx < zx)
    {
        valarray<float> xia = zhe.shift(2) + zhe.shift(-2);
        xia += qian.shift(1) + qian.shift(-1);
        qian = zhe;
        zhe = xia;
        qx++;
    }
    cout << fixed << setprecision(0) << zhe[zy - 1] << endl;
    return 0;
}
