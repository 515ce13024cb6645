#include <bits/stdc++.h>
using namespace std;
string s;
int n, p;
void go(int k) {
    swap(s[k], s[p]);
    swap(s[k + 1], s[p + 1]);
    p = k;
    cout << s << endl;
}
int main() {
    cin >> n;
    s = string(n, 'o') + string(n, '*') + "--";
    p = 2 * n;
    cout << s << endl;
    for (int i = n; i > 4; i--) {
        go(i - 1);
        go(2 * i - 2);
    }
    int last[5] = {3, 7, 1, 6, 0};
    for (int i = 0; i < 5; i++) {
        go(last[i]);
    }
    return 0;
}
