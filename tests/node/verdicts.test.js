// The verdicts on programs, as a learner must hear them. lab/src/diagnose/tests.rs has the words for each slip.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../tools/run.js";
import { rowsOf } from "../support/lab.js";
import { judged, NodeLab } from "../support/node-lab.js";
import { data } from "../support/pages.js";

/** The texts of a table that gives each name what is expected, and its text. */
const textsOf = (programs) => Object.fromEntries(Object.entries(programs).map(([name, [, text]]) => [name, text]));

/** By problem: the file, its verdict, input and source line, and what must be said. */
const SUBMISSIONS = {
  "luogu-1259": [
    ["stones-right.cpp", "accepted,,", /All 97 inputs are right/],
    ["stones-files.cpp", "risky,,34", /opens a file.*All 97 inputs are right.*system/],
    ["stones-small-array.cpp", "wrong,50,37", /right up to n = 49.* row has 101 cells.* index 102/],
    [
      "stones-wrong-cell.cpp",
      "wrong,5,8",
      /^With n = 5: Line 14 makes row\[6\] a white.*called on line 29.*right up to n = 4\.$/,
    ],
    ["stones-no-return.cpp", "risky,4,7", /show promises to return.*-O2/],
    ["stones-shadowed-n.cpp", "wrong,4,9", /2 cells.*Line 34 .*hides the global n/],
    ["stones-prompt.cpp", "format,4,34", /prompts/],
    ["stones-endless.cpp", "crashed,5,28", /solve\(5\) calls solve\(5\)/],
    ["stones-empty-string.cpp", "crashed,4,35", /empty, so it has no row\[1\]/],
    ["stones-wide-semicolon.cpp", "compile-error,,15", /"；".*Chinese/],
  ],
  "ybt-1327": [
    ["stones-right.cpp", "format,4,8", /"step 0:"/],
    ["stones-wide-semicolon.cpp", "compile-error,,15", /Chinese/],
  ],
  "luogu-1644": [
    ["count-right.cpp", "accepted,,", /right/],
    ["count-sides-swapped.cpp", "wrong,1 6,18", /n and m are swapped/],
    ["count-never-ends.cpp", "too-slow,1 1,9", /does it ever end/],
  ],
  "codevs-1219": [
    ["count-search-too-slow.cpp", "too-slow,30 30 1 15 30 16,10", /would make 4.94×10¹² calls.* 3600 sums/],
    ["count-table-right.c", "accepted,,", /right/],
    ["count-table-int.c", "wrong,30 30 1 15 30 16,11", /overflows.*long long/],
  ],
  "ybt-5.5": [
    ["routes-right.cpp", "accepted,,", /right/],
    ["routes-three-jumps.cpp", "wrong,,", /can jump to .* tries only 3 of the 4 directions.*lacks 36/],
  ],
};

test("each kind of submission gets its verdict, input, line and cause", async () => {
  for (const [problem, cases] of Object.entries(SUBMISSIONS)) {
    const rows = await judged(problem, Object.fromEntries(cases.map(([name]) => [name, data(`submissions/${name}`)])));
    for (const [name, expected, words] of cases) {
      const { verdict, input, source_line: line, message } = rows[name];
      assert.equal([verdict, input, line].join(), expected, `${name}: ${message}`);
      assert.match(message, words, name);
    }
  }
});

/** The same for tests/data/verdicts. */
const DIFFERENCES = {
  "count-bare-return": ["compile-error,,5", /dfs must return a value/],
  "count-void-returns-0": ["compile-error,,8", /dfs is a void function/],
  "count-wide-space": ["compile-error,,5", /wide Chinese space/],
  "count-missing-include": ["compile-error,,9", /"reverse".*<algorithm>/],
  "count-library-names": ["risky,,3", /^"y1" is a name.*"index" is a name/],
  "step-unsynced-printf": ["risky,,8", /^The cout on line 9 and the printf on line 8 clash/],
  "count-unsynced-scanf": ["risky,,6", /^The cin on line 6 and the scanf on line 6 clash/],
  "count-vla-initialiser": ["risky,,6", /^The rows of f on line 6/],
  "count-vla-overrun": ["risky,1 1,6", /array seen has 1 row,.* index 1/],
  "count-pragma": ["risky,,1", /^洛谷 refuses/],
  "count-unused-pbds": ["unjudged,,3", /g\+\+ may take it/],
  "step-unterminated": ["wrong,4,8", /char array t .*'\\0' at its end\. The output is wrong too\.$/],
  "stones-never-reads": ["crashed,4,", /^With n = 4: The program never reads its input/],
  "routes-wrong-goal": ["wrong,,11", /^(?!.*table of jumps).*counts a path that does not reach the target/],
  "routes-fenced": ["compile-error,,1", /^The ``` /],
  "routes-line-numbers": ["compile-error,,1", /^The line numbers were copied/],
  "routes-blog-footer": ["compile-error,,21", /blog's footer/],
};
const PROBLEMS = { count: "luogu-1644", stones: "luogu-1259", step: "ybt-1327", routes: "ybt-5.5" };

test("where the two compilers differ, the verdict is the judge's", async () => {
  const files = readdirSync(`${root}tests/data/verdicts`).filter((name) => name.endsWith(".cpp"));
  assert.ok(Object.keys(DIFFERENCES).every((name) => files.includes(`${name}.cpp`)));
  for (const file of files) {
    const [expected, words] = DIFFERENCES[file.slice(0, -4)] ?? ["accepted,,", /^All \d+ inputs are right\.$/];
    const rows = await judged(PROBLEMS[file.split("-")[0]], { [file]: data(`verdicts/${file}`) });
    const { verdict, input, source_line: line, message } = rows[file];
    assert.equal([verdict, input, line].join(), expected, `${file}: ${message}`);
    assert.match(message, words, file);
  }
});

test("a file that is no source is named for what it is, and wide spaces can be mended", async () => {
  const rows = await judged("ybt-5.5", {
    "b.cpp": "MZ\u0090\0",
    "d.c": data("submissions/routes-right.cpp"),
    "e.py": "print(37)",
  });
  // A class lists these apart, so each is opened alone.
  for (const file of Object.entries({ "a.exe": "MZ\0", "c.docx": "PK\u0003\u0004\0" }))
    Object.assign(rows, rowsOf((await new NodeLab("ybt-5.5").send({ receive: file })).csv[0]));
  const said = Object.keys(rows)
    .sort()
    .map((name) => rows[name])
    .map(({ verdict, message }) => `${verdict} ${message.split(/[,.]/)[0]}`);
  assert.deepEqual(said, [
    "compile-error This is a compiled program",
    "compile-error This is a compiled program",
    "compile-error This is a Word document",
    "compile-error This is C++",
    "unjudged This is Python",
  ]);
  const lab = new NodeLab();
  const source = '#include <cstdio>\nint main() {\n\u3000puts("\u3000");\u200b\u00a0}';
  assert.equal((await lab.run(source)).hasOddSpaces, true);
  const { source: mended, results } = await lab.send("mendSpaces");
  assert.equal(mended, '#include <cstdio>\nint main() {\n  puts("\u3000"); }');
  assert.equal(results.overall.result.printed.output, "\u3000\n");
});

test("the variable that was never set is named, and its junk is in no message", async () => {
  const lab = new NodeLab();
  const cases = [
    ["int n = 2, a[9], b[9]; b[0] = 1; return a[n] + b[0];", /^The array a of line 2 has cells/],
    ["int n = 2; int a[n][n]; a[0][0] = 1; cout << a[1][1];", /^The array a of line 2 has cells/],
    ["struct { int x, y; } p, q; p.x = q.x = q.y = 1; cout << p.x + q.y + p.y;", /^The variable p of line 2 is used/],
    ["int a, b; cin >> a >> b; cout << a + b;", /^The variable b of line 2.*The input had run out/],
    ["int i, a[3] = {}; if (a[0]) i = 0; a[i] = 1;", /^The variable i of line 2 is used/],
  ];
  for (const [body, words] of cases) {
    const { verdict, message } = await lab.run(`#include <iostream>\nusing namespace std; int main() { ${body} }`, "3");
    assert.notEqual(verdict, null, body);
    assert.match(message[1], words);
    assert.doesNotMatch(message.join(), /\d{4}|\d,\d{3}/);
  }
  await lab.run('#include <cstdio>\nint main() {\n  int sum;\n  sum += 2;\n  printf("%d", sum);\n}');
  assert.equal((await lab.open()).stack[0].line, 4, "stepping opens at the marked line");
});

test("a run that only the optimised build ends is stepped as far as can be, with its own verdict", async () => {
  const lab = new NodeLab();
  const source = `#include <cstdio>
int sum(int n, int s) { return n ? sum(n - 1, s + 1) : s; }
int main() { printf("%d", sum(90000, 0)); }`;
  assert.equal((await lab.run(source, "", "90000")).verdict, "accepted");
  const { verdict, fault, last } = await lab.open();
  assert.deepEqual([verdict, fault], ["accepted", null]);
  assert.match((await lab.go({ to: last })).sentence[1], /^The program goes on, but stepping can go no further/);
});

test("what only Windows or only Linux takes is run, and a long is not blamed", async () => {
  const table = data("styles/codevs-1219/y1.cpp");
  const programs = {
    "windows.cpp": [
      "risky",
      `#include <windows.h>\n#include <conio.h>\n${table.replace("%lld", "%I64d").replace(/}\n$/, 'system("pause"); getch(); }')}`,
    ],
    "clash.cpp": [
      "risky",
      table
        .replace("<cstring>", "<bits/stdc++.h>\nusing namespace std;")
        .replaceAll("f[", "count[")
        .replaceAll("(f, 0, sizeof f", "(count, 0, sizeof count"),
    ],
    "files.cpp": ["risky", table.replace("  scanf(", '  FILE *in = fopen("a.in", "r");\n  fscanf(in, ')],
    "gbk.cpp": ["accepted", `// \ufffd\ufffd\ufffd\r\n${table.replaceAll("\n", "\r\n")}`],
    "marked.cpp": ["accepted", `\ufeff${table}`],
    "long.cpp": ["accepted", table.replace("long long", "long").replace("%lld", "%ld")],
    "unsigned.cpp": ["accepted", table.replace("long long", "unsigned long").replace("%lld", "%lu")],
    "short-format.cpp": ["accepted", table.replace("%lld", "%ld")],
    "size.cpp": ["wrong", table.replace("  printf", "  size_t i = 0; f[x2 + 1][y2 + 1] += i + 1;\n  printf")],
    "float.cpp": ["wrong", data("styles/codevs-1219/float.cpp")],
    "unset.cpp": ["wrong", table.replace("  printf", "  int extra;\n  f[x2 + 1][y2 + 1] += extra;\n  printf")],
  };
  const rows = await judged("codevs-1219", textsOf(programs));
  for (const [name, [verdict]] of Object.entries(programs))
    assert.equal(rows[name].verdict, verdict, `${name}: ${rows[name].message}`);
  assert.match(rows["float.cpp"].message, /The type float cannot hold/);
  assert.match(rows["unset.cpp"].message, /uses extra before it has a value/);
});

test("a hostile program ends in a verdict, and the next is judged all the same", async () => {
  const program = (body, before = "") =>
    `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${before}\nint main() { ${body} }`;
  const programs = {
    "output.cpp": ["crashed", program('for (;;) puts("o");')],
    "global.cpp": ["unjudged", program("a[1][1] = 1;", "int a[20000][20000];")],
    "roomy.cpp": ["accepted", data("submissions/routes-right.cpp").replace("path[10][2]", "path[5000][5000]")],
    "local.cpp": ["crashed", program("int a[9000000]; a[0] = 1;")],
    "heap.cpp": ["crashed", program("for (;;) new char[1 << 20];")],
    "fill.cpp": ["too-slow", program("for (;;) memset(a, 1, sizeof a);", "char a[50000000];")],
    "bomb.cpp": ["unjudged", program("B<0> b;", "template <int N> struct B { B<N + 1> a, b; };")],
    "self.cpp": ["compile-error", '#include "main.cpp"\nint main() {}'],
    "wild.cpp": ["crashed", program("int *p; *p = 1;")],
    "index.cpp": ["crashed", program("int i; a[i] = 1;", "int a[9];")],
    "vector.cpp": ["crashed", program("std::vector<int> a(9); int i; a[i] = 1;", "#include <vector>")],
    "files.c": ["wrong", program('remove("/usr"); printf("%d", getenv("HOME") != 0);')],
    "mian.cpp": ["compile-error", program("").replace("main", "mian")],
    "empty.cpp": ["compile-error", ""],
    "long.cpp": ["compile-error", program("", "// x\n".repeat(50_000))],
    "right.cpp": ["accepted", data("submissions/routes-right.cpp")],
  };
  const rows = await judged("ybt-5.5", textsOf(programs));
  for (const [name, [verdict]] of Object.entries(programs))
    assert.equal(rows[name].verdict, verdict, `${name}: ${rows[name].message}`);
  assert.match(rows["mian.cpp"].message, /no main function/);
  for (const name of ["index.cpp", "vector.cpp"]) assert.match(rows[name].message, /uses i before it has a value/);
});

test("what compiles but is meant, and a header that few use, get no remark", async () => {
  const right = data("submissions/count-right.cpp");
  const headers = ["csignal", "csetjmp", "cfenv", "ccomplex", "ctgmath", "thread", "mutex", "future"];
  const rows = await judged("luogu-1644", {
    "meant.cpp": right
      .replace(/\bcount\b/g, "total")
      .replace("dfs(0, 0);", "while (getchar() != EOF);\n    dfs(0, 0);"),
    "headers.cpp": headers.map((name) => `#include <${name}>\n`).join("") + right,
  });
  assert.match(rows["meant.cpp"].message, /^All \d+ inputs are right\.$/);
  assert.match(rows["headers.cpp"].message, /^All \d+ inputs are right/);
});

test("any program reads any lines, and its standard error is apart from its output", async () => {
  const lab = new NodeLab();
  const source = `#include <iostream>
int main() { std::string line; while (getline(std::cin, line)) std::cout << line.size() << "\\n", std::cerr << "[" << line << "]"; }`;
  const { verdict, printed } = await lab.run(source, "\ufeffa b\r\n\r\n马");
  assert.deepEqual([verdict, printed.output, printed.errors], [null, "3\n0\n3\n", "[a b][][马]"]);
  assert.equal((await lab.run(source, "a b", "3  \r\n\r\n")).verdict, "accepted");

  const [many, expected] = ["ab\n".repeat(50_000), "2\n".repeat(50_000)];
  assert.equal((await lab.run(source, many, expected)).verdict, "accepted");
  const late = await lab.run(source, `${many}abc\n`, `${expected}2\n`);
  assert.deepEqual(
    [late.verdict, late.difference, late.sourceLine],
    ["wrong", { line: 50_001, expected: "2", found: "3" }, 2],
  );
  assert.equal(
    late.printed.output.split("\n")[50_001 - late.printed.firstLine],
    "3",
    "the wrong line is among those shown",
  );
});

test("recursion goes as deep as the browser allows, and is then not said to be endless", async () => {
  const lab = new NodeLab();
  const source = `#include <cstdio>
long long sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
int main() { int n; scanf("%d", &n); printf("%lld\\n", sum(n)); }`;
  assert.equal((await lab.run(source, "5000", "12502500")).verdict, "accepted");
  await lab.open();
  assert.equal((await lab.go({ to: 10_003 })).stack[0].depth, 5001);

  const deep = await lab.run(source, "1000000");
  assert.match(deep.message[1], /calls deep, which is all that this browser allows; a judge allows more/);
  const fault = await lab.open();
  assert.ok(fault.step === fault.last && fault.stack[0].depth > 4000);
  assert.equal((await lab.go({ by: -1 })).step, fault.step - 1);
});

test("a long output that is right is not judged again from the part that is shown", async () => {
  const lab = new NodeLab("ybt-1327");
  const { verdict, printed, replay } = await lab.run(
    data("styles/ybt-1327/padded.cpp").replace(/\[1\d\d\]/, "[1000]"),
    "130",
  );
  assert.deepEqual(
    [verdict, printed.isCut, replay.Stones.fault, replay.Stones.moves.length],
    ["accepted", true, null, 257],
  );
});
