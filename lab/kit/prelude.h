// Comes before every program. lab/src/build/ puts these names in, and no program has a `$` of its own.

#pragma once
#pragma GCC system_header

#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-LONG_LONG_MAX - 1)
#define ULONG_LONG_MAX (~0ULL)

typedef unsigned long long $size_t;
typedef long $long;
typedef unsigned long $unsigned_long;

// Clang holds the row of a table whose sizes are variables only to the number of all its cells.
#ifdef __cplusplus
extern "C"
#endif
void __qipan_bad_row(const char *table, long index, long rows);
static inline long $row(const char *table, unsigned long bytes, unsigned long row_bytes, long index) {
  if (row_bytes && (unsigned long)index * 1ULL * row_bytes >= bytes) __qipan_bad_row(table, index, bytes / row_bytes);
  return index;
}

#ifdef __cplusplus
// Nothing here is near 2 GB long, so a size that large has gone below 0.
enum $Wide { $wide };
inline $size_t operator->*(unsigned long size, $Wide) { return (long long)(long)size; }
template <class T, class = char[__is_same(__remove_cvref(T), unsigned long) ? -1 : 1]>
T operator->*(T &&other, $Wide) { return static_cast<T &&>(other); }

namespace std {
using ::$size_t;
using ::$long;
using ::$unsigned_long;

// GCC's own helpers, whose names libc++ uses itself.
template <class T> T $__gcd(T a, T b) { return b == 0 ? a : $__gcd<T>(b, a % b); }
template <class T> T $__lg(T n) { return 63 - __builtin_clzll(n); }

#ifdef QIPAN_MIXES_TYPES
template <class A, class B, class = char[__is_same(A, B) ? -1 : 1]> auto max(A a, B b) { return a < b ? b : a; }
template <class A, class B, class = char[__is_same(A, B) ? -1 : 1]> auto min(A a, B b) { return b < a ? b : a; }
#endif
}
#endif
