// Linked on both sides of a program, so that an overrun of its first or last global meets zeros and not the library's
// variables. A judge often lets such a program pass, so it must not crash here for that alone.

__attribute__((used, retain)) static char margin[1 << 16];
