#include <iostream>
#include <queue>
using namespace std;
int qi[300];  // 0 空位，1 白子，2 黑子
queue<int> jihua;
int main() {
    int n;
    cin >> n;
    cout << n << endl;  // 调试
    for (int i = 1; i <= 2 * n; i++) qi[i] = (i - 1) / n + 1;
    int zuo = n, you = 2 * n - 1;
    while (you >= 9) {
        jihua.push(zuo--);
        jihua.push(you);
        you -= 2;
    }
    for (int ma = 17284; ma > 0; ma /= 10) jihua.push(ma % 10);
    while (true) {
        int kong = 0;
        for (int i = 1; i <= 2 * n + 2; i++) {
            switch (qi[i]) {
                case 1: cout << 'o'; break;
                case 2: cout << '*'; break;
                default: cout << '-'; kong = i;
            }
        }
        cout << endl;
        if (jihua.empty()) break;
        swap(qi[kong - 1], qi[jihua.front()]);
        swap(qi[kong], qi[jihua.front() + 1]);
        jihua.pop();
    }
    return 0;
}
