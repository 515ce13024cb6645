#include <iostream>
#include <string>
using namespace std;

// 分治：两步以后，n 对棋子就变成 n-1 对
string fenzhi(int n, string weiba)
{
    string bai, hei;
    for (int i = 1; i < n; i++)
    {
        bai += "o";
        hei += "*";
    }
    string yi = bai + "o*" + hei + "--" + weiba + "\n";
    string er = bai + "--" + hei + "o*" + weiba + "\n";
    return yi + er + fenzhi(n - 1, weiba + "o*");
}

int main()
{
    int n;
    cin >> n;
    cout << fenzhi(n, "");
    return 0;
}
