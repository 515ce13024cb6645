#include <iostream>
using namespace std;
int a[210], n, sp;
void show() {
    for (int i = 1; i <= 2 * n + 2; i++) {
        if (a[i] == 1) cout << 'o';
        else if (a[i] == 2) cout << '*';
        else cout << '-';
    }
    cout << endl;
}
void mv(int k) {
    a[sp] = a[k];
    a[sp + 1] = a[k + 1];
    a[k] = a[k + 1] = 0;
    sp = k;
    show();
}
void solve(int m) {
    if (m == 4) {
        mv(4);
        mv(8);
        mv(2);
        mv(7);
        mv(1);
        return;
    }
    mv(m);
    mv(2 * m - 1);
    solve(m - 1);
}
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) {
        a[i] = 1;
        a[i + n] = 2;
    }
    sp = 2 * n + 1;
    show();
    solve(n);
    return 0;
}
