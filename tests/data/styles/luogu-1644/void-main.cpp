/* 马的遍历：递归求解 */
#include <stdio.h>

long horse(int up, int down, int left);

void main(void)
{
        int n, m;

        scanf("%d %d", &n, &m);
        printf("%ld\n", horse(n, 0, m));
}

/* up、down、left：上方、下方、右方还剩几格 */
long horse(int up, int down, int left)
{
        if (up < 0 || down < 0 || left < 0)
                return (0L);
        else if (left == 0)
                return (up == 0 ? 1L : 0L);
        else
                return (horse(up - 2, down + 2, left - 1)
                      + horse(up - 1, down + 1, left - 2)
                      + horse(up + 1, down - 1, left - 2)
                      + horse(up + 2, down - 2, left - 1));
}
