#include <bitset>
#include <cstdint>
#include <cstdio>

// Small types, to save memory.
std::bitset<256> black;
int8_t width;
uint8_t hole;

static void draw() {
    for (int i = 0; i < width; ++i) {
        if (i == hole || i == hole + 1) std::putchar('-');
        else std::putchar(black.test(i) ? '*' : 'o');
    }
    std::putchar('\n');
}

int main() {
    unsigned pairs;
    std::scanf("%u", &pairs);
    width = pairs * 2 + 2;
    hole = pairs * 2;
    for (unsigned i = pairs; i != hole; ++i) black.set(i);
    draw();
    auto lift = [](uint8_t from) {
        black[hole] = black[from];
        black[hole + 1] = black[from + 1];
        hole = from;
        draw();
    };
    while (--pairs > 3) {
        lift(pairs);
        lift(pairs << 1);
    }
    for (const char *digit = "37160"; *digit; ++digit) lift(*digit - '0');
}
