#include <stdio.h>

static void report(int from, int to)
{
    printf("%d,%d-->%d,%d\n", from, from + 1, to, to + 1);
}

static void fill_middle(int size);

static void open_middle(int size)
{
    report(size, 2 * size + 1);
    fill_middle(size);
}

static void fill_middle(int size)
{
    static const int gaps[] = {4, 8, 2, 7, 1, 0};
    const int *gap;

    if (size > 4) {
        report(2 * size - 1, size);
        open_middle(size - 1);
    } else {
        for (gap = gaps; gap[1]; gap++) report(gap[1], gap[0]);
    }
}

int main(void)
{
    int size;
    while (scanf("%d", &size) == 1) open_middle(size);
    return 0;
}
