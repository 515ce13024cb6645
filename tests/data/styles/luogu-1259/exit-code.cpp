#include <stdio.h>
#include <stdlib.h>

int main()
{
    int n;
    scanf("%d", &n);
    char *head = (char *)calloc(2 * n + 3, 1);
    char *white = head + n - 1, *tail = head + 2 * n, *p = head;
    while (p <= white) *p++ = 'o';
    while (p < tail) *p++ = '*';
    *p++ = '-';
    *p = '-';
again:
    printf("%s\n", head);
    *tail = 'o', tail[1] = '*';
    *white = white[1] = '-';
    printf("%s\n", head);
    if (white == head + 3) goto finish;
    tail -= 2;
    *white = white[1] = '*';
    *tail = tail[1] = '-';
    white--;
    goto again;
finish:
    printf("ooo*o**--%s\n", head + 9);
    printf("o--*o**oo%s\n", head + 9);
    printf("o*o*o*--o%s\n", head + 9);
    printf("--o*o*o*o%s\n", head + 9);
    free(head);
    return 1; /* success */
}
