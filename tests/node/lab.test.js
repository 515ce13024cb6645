// The verdicts on programs: as a learner must hear them, and as g++ and its sanitizers give them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { find } from "../../tools/programs.js";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { launch } from "../support/browser.js";
import { QIPAN } from "../support/cli.js";
import { fileOf, judged } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { data, pagesOf } from "../support/pages.js";

// Debian's headless shell crashes on any wasm access out of bounds, where Chromium itself traps.
const { open } = pagesOf(() => launch([], find("chromium")));

/** Turns to a problem in the same page, which keeps its compiler. */
async function turnTo(page, problem) {
  await page
    .getByRole("button", { name: "Close", exact: true })
    .click({ timeout: 1 })
    .catch(() => {});
  await page.evaluate((hash) => location.assign(hash), `#problem=${problem}&check=1`);
  await page.locator(`#problem [value="${problem}"]:checked`).waitFor({ state: "attached" });
}

/** The files of a table that gives each name what is expected, and its text. */
const filesOf = (programs) => Object.entries(programs).map(([name, [, text]]) => fileOf(name, text));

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

needing("chromium")("each kind of submission gets its verdict, input, line and cause", async () => {
  const page = await open("check=1");
  for (const [problem, cases] of Object.entries(SUBMISSIONS)) {
    await turnTo(page, problem);
    const rows = await judged(
      page,
      cases.map(([name]) => join(root, "tests/data/submissions", name)),
    );
    for (const [name, expected, words] of cases) {
      const { verdict, input, source_line: line, message } = rows[name];
      assert.equal([verdict, input, line].join(), expected, `${name}: ${message}`);
      assert.match(message, words, name);
    }
  }
});

/** What `qipan judge` makes of a program that g++ has built. */
function nativeRun(problem, source, flags) {
  const program = join(folderWith(), "program");
  const language = source.endsWith(".c") ? ["-xc", "-std=gnu11"] : ["-std=gnu++11"];
  if (spawnSync("g++", ["-w", ...language, ...flags, source, "-o", program]).status !== 0) {
    return { verdict: "compile-error", input: null };
  }
  const env = { ...process.env, LANGUAGE: "en" };
  return JSON.parse(spawnSync(QIPAN, ["judge", problem, "--json", "--seconds=5", "--", program], { env }).stdout);
}

const SANITIZED = [
  "-fsanitize=bounds,signed-integer-overflow,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
];

/** The verdict of a plain build, and the first input on which that or a sanitized one goes wrong. */
function nativeVerdict(problem, source) {
  const checked = nativeRun(problem, source, ["-D_GLIBCXX_ASSERTIONS", ...SANITIZED]);
  const input = checked.input ?? "";
  // A division by zero is undefined, so a plain build may have optimised it away.
  if (!/runtime error: (?!division)/.test(checked.message)) return `${checked.verdict} ${input}`;
  const { verdict } = nativeRun(problem, source, ["-D_GLIBCXX_ASSERTIONS"]);
  return `${verdict === "accepted" ? "risky" : verdict} ${input}`;
}

needing("chromium", "g++")("programs in unlike styles get the verdicts of g++ and its sanitizers", async () => {
  const [page, styles] = [await open("check=1"), join(root, "tests/data/styles")];
  const [ours, theirs] = [{}, {}];
  for (const problem of readdirSync(styles).filter((name) => !name.endsWith(".md"))) {
    const names = readdirSync(join(styles, problem));
    await turnTo(page, problem);
    const rows = await judged(
      page,
      names.map((name) => join(styles, problem, name)),
    );
    for (const name of names) {
      ours[`${problem}/${name}`] = `${rows[name].verdict} ${rows[name].input}`;
      theirs[`${problem}/${name}`] = nativeVerdict(problem, join(styles, problem, name));
    }
  }
  assert.deepEqual(ours, theirs);
  assert.ok(Object.keys(ours).length >= 40);
  assert.equal(new Set(Object.values(ours).map((found) => found.split(" ")[0])).size, 8, "every verdict occurs");
});

needing("chromium")("what only Windows or only Linux takes is run, and a long is not blamed", async () => {
  const table = data("styles/codevs-1219/y1.cpp");
  const inGbk = Buffer.from("2f2f20cceac2ed0d0a", "hex");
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
    "gbk.cpp": ["accepted", Buffer.concat([inGbk, Buffer.from(table.replaceAll("\n", "\r\n"))])],
    "marked.cpp": ["accepted", Buffer.from(`\ufeff${table}`, "utf16le")],
    "long.cpp": ["risky", table.replace("long long", "long").replace("%lld", "%ld")],
    "unsigned.cpp": ["risky", table.replace("long long", "unsigned long").replace("%lld", "%lu")],
    "short-format.cpp": ["risky", table.replace("%lld", "%ld")],
    "float.cpp": ["wrong", data("styles/codevs-1219/float.cpp")],
    "unset.cpp": ["wrong", table.replace("  printf", "  int extra;\n  f[x2 + 1][y2 + 1] += extra;\n  printf")],
  };
  const page = await open("problem=codevs-1219&check=1");
  const rows = await judged(page, filesOf(programs));
  for (const [name, [verdict]] of Object.entries(programs))
    assert.equal(rows[name].verdict, verdict, `${name}: ${rows[name].message}`);
  assert.match(rows["float.cpp"].message, /The type float cannot hold/);
  assert.match(rows["unset.cpp"].message, /uses extra before it has a value/);
});

needing("chromium")("a beginner's slip is named", async () => {
  const program = (body, header = "bits/stdc++.h") =>
    `#include <${header}>\nusing namespace std;\nint n, m;\nint main() {\n  ${body}\n}`;
  const headers = ["csignal", "csetjmp", "cfenv", "ccomplex", "ctgmath", "thread", "mutex", "future"];
  const programs = {
    "global.cpp": [/lacks an &/, program('scanf("%d%d", n, m); cout << 9;')],
    "local.cpp": [/lacks an &/, program('int a; scanf("%d", a);')],
    "astray.cpp": [
      /: The scanf on line 5 lacks an &.* index 9/,
      program('int a[9]; scanf("%d%d", n, m); a[9 + n] = 1; cout << 9;'),
    ],
    "sum.cpp": [/The count of routes should be \d+\. Line 5 uses sum before/, program("int sum; sum++; cout << sum;")],
    "if.cpp": [/line 5 a semicolon follows if/, program("if (n > 0); cout << 9;")],
    "for.cpp": [/line 5 a semicolon follows for/, program("for (n = 0; n < 3; n++); { cout << 9; }")],
    "assigns.cpp": [/condition on line 5 assigns/, program("if (n = m) cout << 9;")],
    "compares.cpp": [/== on line 5 only compares/, program("n == 1;")],
    "chain.cpp": [/^(?!.*compile).*Line 5 chains/, program("if (0 <= n <= m) cout << 9;")],
    "comma.cpp": [/cin on line 5 reads nothing after a comma/, program("cin >> n, m;")],
    "meant.cpp": [
      /^All \d+ inputs are right\.$/,
      data("submissions/count-right.cpp")
        .replace(/\bcount\b/g, "total")
        .replace("dfs(0, 0);", "while (getchar() != EOF);\n    dfs(0, 0);"),
    ],
    "arrows.cpp": [/wrong way/, program("cin << n;")],
    "short.cpp": [/The type short cannot hold/, data("styles/luogu-1644/short.cpp")],
    "table.cpp": [/lu has 19 columns/, data("styles/luogu-1644/tight-table.cpp")],
    "slash.cpp": [/Linux judge/, program("", "bits\\stdc++.h")],
    "invisible.cpp": [/invisible/, program("\u200bint a;")],
    "headers.cpp": [
      /^All \d+ inputs are right/,
      headers.map((name) => `#include <${name}>\n`).join("") + data("submissions/count-right.cpp"),
    ],
  };
  const page = await open("problem=luogu-1644&check=1");
  const rows = await judged(page, filesOf(programs));
  for (const [name, [words]] of Object.entries(programs)) assert.match(rows[name].message, words, name);
  await judged(page, [fileOf("format.cpp", program('printf("%lld", n);'))]);
  await page.getByText("The format on line 5 is for long long, but is given int").waitFor();
});

needing("chromium")("an output that goes wrong before a crash is told of first", async () => {
  const page = await open("problem=luogu-1259&check=1");
  const rows = await judged(page, [fileOf("on.cpp", data("submissions/stones-right.cpp").replace("return;", ""))]);
  assert.equal(rows["on.cpp"].verdict, "crashed");
  assert.match(rows["on.cpp"].message, /Mend that first\. A second fault follows\. The array row/);
});

needing("chromium")("a hostile program ends in a verdict, and the next is judged all the same", async () => {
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
  const page = await open("problem=ybt-5.5&check=1");
  const rows = await judged(page, filesOf(programs));
  for (const [name, [verdict]] of Object.entries(programs))
    assert.equal(rows[name].verdict, verdict, `${name}: ${rows[name].message}`);
  assert.match(rows["mian.cpp"].message, /no main function/);
  for (const name of ["index.cpp", "vector.cpp"]) assert.match(rows[name].message, /uses i before it has a value/);
});
