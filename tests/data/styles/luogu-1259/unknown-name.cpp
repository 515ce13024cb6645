#include <iostream>
#include <set>
using namespace std;

set<int> baiZi, heiZi;
int changDu;

void daYin() {
    for (int p = 1; p <= changDu; p++)
        cout << (baiZi.count(p) ? "o" : heiZi.count(p) ? "*" : "-");
    cout << endl;
}

void banJia(int cong, int dao, int geShu = 2) {
    if (geShu == 0) return daYin();
    if (baiZi.erase(cong)) baiZi.insert(dao);
    if (heiZi.erase(cong)) heiZi.insert(dao);
    banJia(cong + 1, dao + 1, geShu - 1);
}

int main() {
    int n;
    cin >> n;
    changDu = 2 * n + 2;
    for (int p = n; p; p--) baiZi.insert(p), heiZi.insert(n + p);
    dayin();
    for (int r = n; r >= 4; r--) {
        banJia(r, 2 * r + 1);
        banJia(r > 4 ? 2 * r - 1 : 8, r);
    }
    banJia(2, 8);
    banJia(7, 2);
    banJia(1, 7);
}
