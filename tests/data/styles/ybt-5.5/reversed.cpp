#include <stdio.h>

/* 非递归回溯：way[k] 是第 k 步试到了哪个方向，从下往上试 */
int main()
{
	const int up[5] = {0, -2, -1, 1, 2};
	const int right[5] = {0, 1, 2, 2, 1};
	int r[10] = {0}, c[10] = {0}, way[10] = {0};
	int k = 1, found = 0;
	do {
		if (++way[k] > 4) {
			way[k--] = 0;
			continue;
		}
		r[k] = r[k - 1] + up[way[k]];
		c[k] = c[k - 1] + right[way[k]];
		if (r[k] < 0 || r[k] > 4)
			continue;
		if (c[k] < 8)
			k++;
		else if (c[k] == 8 && r[k] == 4) {
			printf("%d:  ", ++found);
			for (int i = 0; i < k; i++)
				printf("%d,%d-->", r[i], c[i]);
			puts("4,8");
		}
	} while (k > 0);
	return 0;
}
