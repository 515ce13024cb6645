#include <cstdio>
#define MAXN 100
#define REP(i, a, b) for (int i = (a); i <= (b); ++i)
#define SHOW                                    \
	{                                           \
		REP(j, 1, L) printf("%c", board[j]);    \
		printf("\n");                           \
	}
#define JUMP(from, to)                          \
	{                                           \
		REP(d, 0, 1) {                          \
			board[(to) + d] = board[(from) + d]; \
			board[(from) + d] = '-';            \
		}                                       \
		SHOW                                    \
	}

char board[MAXN * 2 + 2];

int main() {
	int N;
	scanf("%d", &N);
	const int L = N * 2 + 2;
	REP(i, 1, L) board[i] = "o*-"[(i - 1) / N];
	SHOW
	REP(t, 0, N - 5) {
		JUMP(N - t, L - 2 * t - 1)
		JUMP(L - 2 * t - 3, N - t)
	}
	JUMP(4, 9) JUMP(8, 4) JUMP(2, 8) JUMP(7, 2) JUMP(1, 7)
	return 0;
}
