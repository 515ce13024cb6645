// Comes before every program.

#pragma once

#ifdef __cplusplus
// GCC's own helpers. A program's `__gcd` and `__lg` are renamed to these, since libc++ uses those names itself.
namespace std {
template <class T> T $_gcd(T a, T b) { return b == 0 ? a : $_gcd<T>(b, a % b); }
template <class T> T $_lg(T n) { return 63 - __builtin_clzll(n); }
}
#endif
