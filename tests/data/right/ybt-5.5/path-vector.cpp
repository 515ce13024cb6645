#include <bits/stdc++.h>
using namespace std;
struct P {
    int x, y;
};
vector<P> path;
int dx[4] = {2, 1, -1, -2};
int dy[4] = {1, 2, 2, 1};
int total;
void dfs(P p) {
    path.push_back(p);
    if (p.x == 4 && p.y == 8) {
        cout << ++total << ":";
        for (int i = 0; i + 1 < path.size(); i++)
            cout << path[i].x << "," << path[i].y << "-->";
        cout << "4,8" << endl;
    }
    for (int i = 0; i < 4; i++) {
        P q = {p.x + dx[i], p.y + dy[i]};
        if (q.x >= 0 && q.x <= 4 && q.y <= 8)
            dfs(q);
    }
    path.pop_back();
}
int main() {
    dfs({0, 0});
    return 0;
}
