// Arrays that come as parameters, and pointers to structs.
#include <cstdio>

struct Node { int value; Node *next; };

int table[3][4], line[6] = {5, 3, 8, 1, 9, 2};

void fill(int rows[][4], int count) {
    for (int r = 0; r < count; r++) {
        for (int c = 0; c < 4; c++) {
            rows[r][c] = 10 * r + c;
        }
    }
}

void reverse(int part[], int count) {
    for (int i = 0; i < count / 2; i++) {
        int kept = part[i];
        part[i] = part[count - 1 - i];
        part[count - 1 - i] = kept;
    }
}

int main() {
    int own[4] = {1, 2, 3, 4};
    fill(table, 3);
    reverse(line + 2, 4);
    reverse(own, 4);
    Node *head = new Node{0, new Node{-1, NULL}};
    for (int i = 1; i < 4; i++) {
        head = new Node{i, head};
        head->next->value *= 2;
    }
    printf("%d\n", head->value);
    return 0;
}
