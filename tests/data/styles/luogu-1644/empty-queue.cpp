#include <cstdio>
#include <queue>
using namespace std;
struct node {
	int x, y;
	node(int a, int b) : x(a), y(b) {}
};
int fx[4][2] = {{-1, 2}, {1, 2}, {-2, 1}, {2, 1}};
int n, m;
int bfs() {
	queue<node> q;
	int cnt = 0;
	q.push(node(0, 0));
	while (!q.empty()) {
		node u = q.front();
		q.pop();
		if (u.x == n && u.y == m) {
			cnt++;
			q.pop();  // 到终点了，出队
			continue;
		}
		for (int i = 0; i < 4; i++) {
			node v(u.x + fx[i][0], u.y + fx[i][1]);
			if (v.x < 0 || v.x > n || v.y > m) continue;
			q.push(v);
		}
	}
	return cnt;
}
int main() {
	scanf("%d %d", &n, &m);
	printf("%d\n", bfs());
	return 0;
}
