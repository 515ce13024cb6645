// Small programs that probe what differs between clang with libc++ in 32 bits, and g++ with libstdc++ in 64.
// They stand under the verdict that each must get, with any words that must be in its message. Each reads `INPUT`.

export const INPUT = "3 4\n";

const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";
const STREAMS = "#include <iostream>\nusing namespace std;\n";
const STDIO = "#include <cstdio>\n";
const LONG_INTS = `${ALL}#define int long long\n`;

/** A program, whose body starts on the line after `main`. */
const main = (head, body, before = "") => `${head}${before && `${before}\n`}signed main() {\n${body}\n}\n`;
const all = (body, before) => main(ALL, body, before);
const streams = (body, before) => main(STREAMS, body, before);
const stdio = (body, before) => main(STDIO, body, before);

export const PROBES = {
  accepted: {
    "one of glibc's names in a namespace": all("own::link = 2; cout << own::link;", "namespace own { int link; }"),
    "a large local that an optimiser drops": stdio('int a[3000][3000]; a[1][1] = 2; printf("%d", a[1][1]);'),
    "a size is unsigned beside a long long": main(
      LONG_INTS,
      'string s = "abc"; int most = -1, sum = -6; if (s.size() > most) most = 3; cout << most << sum / s.size();',
    ),
    "npos in an unsigned": all("string s = \"abc\"; unsigned p = s.find('z'); cout << (p == string::npos);"),
    "a product of sizes": all(
      "string s(100000, 'a'); cout << s.size() * (s.size() + 1) / 2 << ' ' << strlen(s.c_str()) * s.length();",
    ),
    "a method find that returns nothing": all(
      "Sets s; s.find(1); long a = 1L << 40; cout << a;",
      "struct Sets { void find(int) {} };",
    ),
    "glibc's rand": all('cout << rand() << " "; srand(4000000000u); cout << rand(); cout << rand();'),
    "a format that is only printed": streams('cout << "%I64d %ld";'),
    "%llf": stdio('printf("%.1llf", 2.5L);'),
    "tables cleared by empty braces, or by false": stdio(
      'int n = getchar(); int a[n][n] = {}; bool b[n] = {false}; printf("%d", a[2][2] + b[2]);',
    ),
    "long has 64 bits": stdio(
      'long a = 1; for (int i = 1; i < 19; i++) a *= i; printf("%ld %d", a, (int) sizeof(long));',
    ),
    "a long literal": streams("cout << (1L << 40) << ' ' << 3000000000ul * 3;"),
    "the limits of long": all('cout << LONG_MAX << " " << LONG_LONG_MAX << " " << atol("9876543210");'),
    "size_t has 64 bits": all('size_t a = 1 << 20; a *= a; printf("%zu", a);'),
    "an empty size less one": main(
      LONG_INTS,
      'vector<int> v; int n = v.size() - 1; cout << n << " " << (int) v.size() - 1;',
    ),
    "npos in a long long": all(
      "string s = \"abc\"; long long p = s.find('z'); cout << (p == -1) << (s.find('z') == string::npos) << s.find('c');",
    ),
    "a map's find beside a long long": all(
      "map<long long, int> m{{1, 2}}; cout << m.find(1)->second << (m.find(3) == m.end()) << (*m.find(1)).first;",
    ),
    "%d for long longs": main(LONG_INTS, 'int a = 5, b = 6; printf("%d %d", a, b);'),
    "%lld and %lu for sizes": all('string s = "ab"; printf("%lld %lu %d", s.size(), s.size(), s.size());'),
    "max of int64_t and long": all("int64_t a = 7; cout << max(a, 0L) << max(string(2, 'a').size(), 1ul);"),
    "long double": all('long double x; cin >> x; cout << x / 2; printf(" %.3Lf", sqrtl(x));'),
    __int128: stdio('__int128 a = (__int128) 1 << 100; printf("%d", (int) (a >> 98));'),
    "iostream supplies these": streams(
      'string s = "b"; int a = 1, b = 2; swap(a, b); printf("%d", max(a, abs(-b))); cout << s << to_string(a);',
    ),
    "queue supplies vector": main(`${STDIO}#include <queue>\n`, 'std::vector<int> v(2); printf("%d", (int) v.size());'),
    "names that iostream leaves free": streams(
      "cin >> count >> y1; stack = 1; cout << count + y1 + sort(2);",
      "int count, y1, stack; int sort(int a) { return a; }",
    ),
    "own methods with the library's names": streams(
      "Set s; s.count = 2; cout << s.find(3) << Set::reverse();",
      "struct Set { int count; int find(int a) { return a + count; } static int reverse(); };\nint Set::reverse() { return 1; }",
    ),
    "a local named y1": all("int y1 = 2, index = 3, next = 4; cout << y1 + index + next;"),
    ONLINE_JUDGE: stdio('#ifndef ONLINE_JUDGE\nfreopen("a.in", "r", stdin); puts("debug");\n#endif\nputs("ok");'),
    "dead code for Windows": main(
      `${STDIO}#ifdef _WIN32\n#include <windows.h>\n#define F "%I64d"\n#else\n#define F "%lld"\n#endif\n`,
      "printf(F, 5LL);\n#if 0\ngets(0); sort(0);\n#endif",
    ),
    "comments and strings": stdio(
      '// freopen("a", "r", stdin); %I64d\n/* gets(s); #include <conio.h> */ puts("gets(s) system(\\"pause\\")");',
    ),
    "a freopen that never runs": stdio('if (getchar() == 0) freopen("a.in", "r", stdin);\nputs("ok");'),
    "an operator< with no const": all(
      "P a[3] = {{3}, {1}, {2}}; sort(a, a + 3); cout << a[0].x << max_element(a, a + 3)->x;",
      "struct P { int x; bool operator<(const P &o) { return x < o.x; } };",
    ),
    "a variable narrowed in braces": all(
      "vector<int> v(2); pair<int, int> p{1, 2}; long long b = 3; int a[] = {b, v.size()}; cout << a[0] << a[1];",
    ),
    "a cleared list of variable length": stdio(
      'int n; scanf("%d", &n); int a[n] = {0}, b[n][4] = {0}; printf("%d", a[2] + b[2][3]);',
    ),
    "structured bindings": all("auto [a, b] = make_pair(1, 2); cout << a << b;"),
    "GCC's helpers": all("cout << __gcd(12, 18) << __lg(9) << __builtin_popcountll(7);"),
    "digit separators and raw strings": streams('int count = 1\'000; cout << count << R"(a"count)";'),
    "unsynchronised, one kind each way": all(
      'ios::sync_with_stdio(false); cin.tie(0); int a; cin >> a; printf("%d", a);',
    ),
    "synchronised and mixed": all('int a, b; cin >> a; scanf("%d", &b); cout << a; printf("%d", b);'),
    "a pragma, on no problem": main(`#pragma GCC optimize(2)\n#pragma GCC target("sse2")\n${STDIO}`, 'puts("ok");'),
    "register and a signed char": stdio('register char c = 200; printf("%d", c);'),
    "a try that throws nothing": all('try { cout << stoi("12"); } catch (...) {}'),
    "rare headers": all("mt19937 r(1); complex<double> z(3, 4); cout << r() % 1000 << abs(z);"),
    "a large table in use": stdio('a[4999][4999] = 1; printf("%d", a[4999][4999]);', "int a[5000][5000];"),
    "a deep tail call": stdio(
      'printf("%lld", sum(200000, 0));',
      "long long sum(int n, long long s) { return n ? sum(n - 1, s + n) : s; }",
    ),
    "a long sum": stdio(
      'int n; scanf("%d", &n); unsigned s = 1; for (int i = 0; i < n * 40000000; i++) s = s * 3 + i; printf("%u", s);',
    ),
  },
  "compile-error": {
    "an extra brace before cout": [/one "}" too many/, streams("if (1) cin.get(); }\ncout << 1;")],
    "a designator": stdio("int a[5] = {[2] = 1};"),
    "a set with no const": [
      /must be const/,
      all("set<P> s; s.insert({1});", "struct P { int x; bool operator<(const P &o) { return x < o.x; } };"),
    ],
    "a sort with no comparison": [/how to compare/, all("P a[2]; sort(a, a + 2);", "struct P { int x; };")],
    "endl after cin": [/cannot follow cin/, streams("int n; cin >> n >> endl;")],
    "a semicolon before an else": [/else has no if/, stdio('if (1); puts("");\nelse puts("");')],
    "% of a fraction": [/only whole numbers/, stdio("double a = 1; int b = a % 2;")],
    "a global array of variable size": [/whole constant/, stdio("", "int n = 5; int a[n];")],
    "a mistyped member": [/no member called "lenght"/, streams("string s; s.lenght();")],
    "a value from a void": [/f is a void function/, stdio("f();", "void f() { return 0; }")],
    "a value from a void, in C's headers": [
      /f is a void function/,
      main("#include <stdio.h>\n", "f();", "void f() { return 0; }"),
    ],
    "a bare return": [/f must return a value/, stdio("f();", "int f() { return; }")],
    "a no-break space": [/invisible/, stdio("int\u00a0a = 1;")],
    "memset with no header": [/"memset".*<cstring>/, streams("int a[2]; memset(a, 0, 8);")],
    "setw with no header": [/"setw".*<iomanip>/, streams("cout << setw(2) << 1;")],
    "INT_MAX with no header": [/"INT_MAX".*<climits>/, streams("cout << INT_MAX;")],
    "sqrt with no header": [/"sqrt".*<cmath>/, streams("cout << sqrt(4);")],
    "a stream that is only declared": [/"stringstream".*<sstream>/, streams("stringstream s;")],
    "std::map with no header": [/"map".*<map>/, streams("std::map<int, int> m;")],
    "__gcd with no header": [/"__gcd".*<algorithm>/, streams("cout << __gcd(2, 4);")],
    "an undeclared count": [/does not know "count". A name must be declared/, streams("count++;")],
    "no namespace": [/using namespace std/, main("#include <iostream>\n", "cout << 1;")],
    "max of a long long and a large literal": [/very same type/, all("long long a = 1; cout << max(a, 10000000000);")],
    "max of int64_t and long long": [/very same type/, all("int64_t a = 1; cout << max(a, 0LL);")],
    "a constant narrowed in braces": [/does not fit/, stdio("int a[] = {1e9, 2};")],
    "a label before a brace": stdio("goto end; { end: }"),
    typeof: stdio("int a; typeof(a) b;"),
    "Windows' own functions": [/"strrev"/, all('char s[] = "ab"; strrev(s);')],
    __int64: stdio("__int64 a;"),
    "a heap with no const": [
      /must be const/,
      all("priority_queue<P> q; q.push({1});", "struct P { int x; bool operator<(const P &o) { return x < o.x; } };"),
    ],
    "a mistyped header": [/Check its spelling/, main("#include <bits/stdc++h>\n", "")],
    "a Chinese quote at one end": [/quote ” on this line is a Chinese one/, streams('cout << "ok”;')],
    "Chinese quotes": [/quote “ on this line is a Chinese one/, streams("cout << “ok”;")],
    "a missing brace": [/function above has not ended/, stdio("f();", 'void f() { if (1) { puts(""); }')],
    "an extra brace": [/one "}" too many/, stdio('if (1) puts(""); }\nreturn 0;')],
    "≤": [/needs "<="/, stdio("int a = 1; if (a ≤ 2) a++;")],
    "=>": [/write ">="/, stdio("int a = 1; if (a => 2) a++;")],
    "= for ==": [/write "=="/, stdio("int x, y, n = 1, m = 2; if (x = n && y = m) x++;")],
    "a string for a char": [/single quotes/, stdio('char c[3]; c[1] = "o";')],
    "a string for a string's char": [/single quotes/, streams('string c = "ab"; if (c[0] == "o") c[1] = "o";')],
    "too few arguments": [/takes 2, and is given 1/, stdio("f(1);", "void f(int a, int b) {}")],
    "commas in a for": [/semicolons, not commas/, stdio('for (int i = 0, i < 3, i++) puts("");')],
  },
  crashed: {
    "stoi of a word": [/is not one/, all('cout << stoi("abc");')],
    "a null pointer": [/NULL/, stdio('Node *volatile p = 0; printf("%d", p->value);', "struct Node { int value; };")],
    "a scanf with no &": [/lacks an &/, stdio('int a; scanf("%d", a);')],
    "a recursion in a circle": [
      /comes round to/,
      stdio("f(getchar());", "volatile int calls; void f(int a) { if (a) f(-a); calls++; }"),
    ],
    "a recursion with no arguments": [
      /f\(\) calls f\(\)/,
      stdio("f();", "volatile int go = 1; void f() { if (go) f(); go = 1; }"),
    ],
    "an exception that nothing catches": [/nothing catches it/, stdio("throw 1;")],
    "a division by a zero that is read": [/divides by 0/, stdio('int a; scanf("%d", &a); printf("%d", 7 / (a - 3));')],
  },
  "too-slow": {
    "a loop that changes nothing": [/does it ever end/, stdio("volatile int a = 1; while (a) {}")],
    "a long loop that does end": [
      /^(?!.*ever end).*about 1 s/,
      stdio('unsigned long long s = 1; for (long long i = 1; i < 1e11; i++) s = s * s % i + 3; printf("%llu", s);'),
    ],
  },
  risky: {
    "such a name, never used": [/"pipe" is a name/, all('puts("ok");', "int pipe[3];")],
    "a table of variable size in a lambda": [
      /table a in a lambda/,
      stdio('int n = getchar(); int a[n][n]; [&] { a[1][1] = 2; }(); puts("ok");'),
    ],
    "reads as arguments": [
      /call next\(\)/,
      stdio('f(next(), next()); puts("ok");', "int next() { return getchar(); } void f(int, int) {}"),
    ],
    "the address past a vector": [/has no v\[2\]/, all('vector<int> v(2); sort(v.data(), &v[2]); puts("ok");')],
    "a comma in a format": [
      /scanf on line 3 does not read all of b/,
      stdio('int a, b; scanf("%d,%d", &a, &b); puts(b < 5 ? "ok" : "no");'),
    ],
    "two of glibc's names": [
      /"y1" is a name.*"j1" is a name/,
      all('y1 = 1; j1 = 2; puts(y1 + j1 == 3 ? "ok" : "no");', "int y1, j1;"),
    ],
    "a name that only glibc has": [/"link" is a name/, all('link[0] = 1; puts("ok");', "int link[3];")],
    "a name that std has": [/"count" is a name/, all('count++; puts("ok");', "int count;")],
    "windows.h": [/no <windows.h>/, main(`${STDIO}#include <windows.h>\n`, 'puts("ok");')],
    "%I64d": [/Only Windows/, stdio('long long a; scanf("%I64d", &a); puts("ok");')],
    gets: [/removed gets/, stdio('char s[9]; gets(s); puts("ok");')],
    "class deduction": [/needs C\+\+17/, main(`${STDIO}#include <utility>\n`, 'std::pair p(1, 2); puts("ok");')],
    "a later library": [
      /needs C\+\+20/,
      main(`${STDIO}#include <set>\n`, 'if (!std::set<int>().contains(1)) puts("ok");'),
    ],
    "C that is no C++": [
      /compiles as C, but not/,
      main("#include <stdio.h>\n#include <stdlib.h>\n", 'int *p = malloc(4); puts("ok");'),
    ],
    "getchar beside an unsynchronised cin": [
      /cin on line 5 and the getchar on line 6/,
      all('ios::sync_with_stdio(0);\nint a; cin >> a;\ngetchar(); cout << "ok";'),
    ],
    "an order that is not fixed": [/changes i and uses it/, stdio('int i = 0, a[3]; a[i] = i++; puts("ok");')],
    "a maximum that starts unset": [
      /variable most of line 4 is used before|uses most before/,
      all('int most;\nmost = max(most, 4); puts(most == 4 ? "ok" : "no");'),
    ],
    "a shift that is too long": [/1LL << n/, stdio('int n = getchar(), a = 1 << n; puts("ok");')],
    "a fraction beyond an int": [/beyond the range of the type int/, stdio('double d = 1e18; int a = d; puts("ok");')],
    "an overflow within the library": [
      /overflows/,
      all('vector<int> v(3, 2e9);\naccumulate(v.begin(), v.end(), 0); puts("ok");'),
    ],
  },
  unjudged: {
    "the library's exception, caught": [
      /none can be caught here/,
      all('try { stoi("abc"); } catch (...) { puts("ok"); }'),
    ],
    "a loop that watches the clock": [
      /clock here stands still/,
      all('long long turns = 0; while (clock() < CLOCKS_PER_SEC / 10) turns++; puts("ok");'),
    ],
    "GCC's own trees": [/no header <ext\/rope>/, main(`${STDIO}#include <ext/rope>\n`, 'puts("ok");')],
    "GCC's own method": [/g\+\+'s own/, all("bitset<9> b(4); cout << b._Find_first();")],
    "a constant from a function": [/may take it/, all("cout << sizeof a;", "const int N = pow(2, 4); int a[N];")],
    "a list of variable length with items": [
      /may take it/,
      stdio('int n = getchar(); int a[n] = {1, 2}; printf("%d", a[1]);'),
    ],
    "a heap of unlike types": [
      /may take it/,
      all("priority_queue<long long, vector<int>> q; q.push(1); cout << q.top();"),
    ],
    "an exception that is caught": [/none can be caught here/, stdio('try { throw 1; } catch (int) { puts("ok"); }')],
    "a table that is hardly used": [
      /make (it|them) fit/,
      stdio('a[1][1] = getchar(); printf("%d", a[1][1]);', "int a[9000][9000];"),
    ],
    "a sound recursion beyond the browser": [
      /^(?!.*base case).*all that this browser allows/,
      stdio('f(100000); puts("ok");', "volatile int calls; void f(int n) { if (n) f(n - 1); calls++; }"),
    ],
  },
};
