#include <iostream>
using namespace std;
int a[100][3], t;
int x[4] = {2, 1, -1, -2};
int y[4] = {1, 2, 2, 1};
void print(int k) {
    t++;
    cout << t << ": ";
    for (int i = 1; i < k; i++)
        cout << a[i][1] << "," << a[i][2] << "-->";
    cout << "4,8" << endl;
}
void search(int i) {
    for (int j = 0; j <= 3; j++) {
        int r = a[i - 1][1] + x[j];
        int c = a[i - 1][2] + y[j];
        if (r >= 0 && r <= 4 && c >= 0 && c <= 8) {
            a[i][1] = r;
            a[i][2] = c;
            if (r == 4 && c == 8)
                print(i);
            else
                search(i + 1);
        }
    }
}
int main() {
    a[1][1] = 0;
    a[1][2] = 0;
    search(2);
    return 0;
}
