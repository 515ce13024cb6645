// The verdicts on programs, as a learner must hear them. lab/src/diagnose/tests.rs has the words for each slip.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judged, NodeLab } from "../support/node-lab.js";
import { data } from "../support/pages.js";

/** The texts of a table that gives each name what is expected, and its text. */
const textsOf = (programs) => Object.fromEntries(Object.entries(programs).map(([name, [, text]]) => [name, text]));

/** By problem: the file, its verdict, input and source line, and what must be said. */
const SUBMISSIONS = {
  "luogu-1259": [
    ["stones-right.cpp", "accepted,,", /All 97 inputs are right/],
    ["stones-files.cpp", "accepted,,", /right/],
    ["stones-small-array.cpp", "wrong,50,37", /right up to n = 49.* row has 101 cells.* index 102/],
    ["stones-wrong-cell.cpp", "wrong,5,8", /10,11.* 9,10/],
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
    ["routes-three-jumps.cpp", "wrong,,", /lacks 36.*uses jump 4/],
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

test("what only Windows or only Linux takes is run, and a long is not blamed", async () => {
  const table = data("styles/codevs-1219/y1.cpp");
  const programs = {
    "windows.cpp": [
      "accepted",
      `#include <windows.h>\n#include <conio.h>\n${table.replace("%lld", "%I64d").replace(/}\n$/, 'system("pause"); getch(); }')}`,
    ],
    "clash.cpp": [
      "accepted",
      table
        .replace("<cstring>", "<bits/stdc++.h>\nusing namespace std;")
        .replaceAll("f[", "count[")
        .replaceAll("(f, 0, sizeof f", "(count, 0, sizeof count"),
    ],
    "files.cpp": ["accepted", table.replace("  scanf(", '  FILE *in = fopen("a.in", "r");\n  fscanf(in, ')],
    "gbk.cpp": ["accepted", `// \ufffd\ufffd\ufffd\r\n${table.replaceAll("\n", "\r\n")}`],
    "marked.cpp": ["accepted", `\ufeff${table}`],
    "long.cpp": ["risky", table.replace("long long", "long").replace("%lld", "%ld")],
    "unsigned.cpp": ["risky", table.replace("long long", "unsigned long").replace("%lld", "%lu")],
    "short-format.cpp": ["risky", table.replace("%lld", "%ld")],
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
    "global.cpp": ["crashed", program("a[1][1] = 1;", "int a[20000][20000];")],
    "roomy.cpp": ["accepted", data("submissions/routes-right.cpp").replace("path[10][2]", "path[5000][5000]")],
    "local.cpp": ["crashed", program("int a[9000000]; a[0] = 1;")],
    "heap.cpp": ["crashed", program("for (;;) new char[1 << 20];")],
    "fill.cpp": ["too-slow", program("for (;;) memset(a, 1, sizeof a);", "char a[50000000];")],
    "bomb.cpp": ["compile-error", program("B<0> b;", "template <int N> struct B { B<N + 1> a, b; };")],
    "self.cpp": ["compile-error", '#include "main.cpp"\nint main() {}'],
    "wild.cpp": ["crashed", program("int *p; *p = 1;")],
    "index.cpp": ["wrong", program("int i; a[i] = 1;", "int a[9];")],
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
