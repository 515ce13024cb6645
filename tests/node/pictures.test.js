// What a step shows beside its values: its picture, its tree, its output, and what has just changed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NodeLab, valuesOf } from "../support/node-lab.js";
import { data } from "../support/pages.js";

const titleOf = ({ subjects, subject }) =>
  subjects.find(([own]) => JSON.stringify(own) === JSON.stringify(subject))[1][1];
const named = ({ locals, globals }, name) => [...locals, ...globals].find((variable) => variable.name === name);
const spelled = ({ label, returned, hidden, calls }) =>
  `${label}${returned === null ? "" : `=${returned}`}${hidden + calls.length > 0 ? `[${[hidden || [], calls.map(spelled)].flat(2)}]` : ""}`;

async function opened(source, input, problem) {
  const lab = new NodeLab(problem);
  await lab.run(source, input);
  return [lab, await lab.open()];
}

test("with no array the picture is the tree, with what each call returned", async () => {
  const [lab, first] = await opened(data("any/fib.cpp"), "5");
  assert.equal(titleOf(first), "Recursion tree");
  const fib = (n) =>
    n <= 2
      ? [1, `fib(${n})=1`]
      : [
          fib(n - 1)[0] + fib(n - 2)[0],
          `fib(${n})=${fib(n - 1)[0] + fib(n - 2)[0]}[${fib(n - 1)[1]},${fib(n - 2)[1]}]`,
        ];
  assert.equal(spelled((await lab.go({ to: first.last })).picture.tree.root), `main()[${fib(5)[1]}]`);
  await lab.go({ to: 0 });
  const back = await lab.go({ sourceLine: 6 });
  assert.equal(spelled(back.picture.tree.root), "main()[fib(5)[fib(4)[fib(3)[fib(2)=1]]]]");
  assert.equal(back.sentence[1], "fib(2) returns 1 to fib(3).");

  await lab.run(data("any/fib.cpp"), "22");
  const large = (await lab.go({ to: (await lab.open()).last })).picture.tree.root;
  const values = [0, 1];
  for (let n = 2; n <= 22; n++) values.push(values[n - 1] + values[n - 2]);
  const calls = [...spelled(large).matchAll(/fib\((\d+)\)=(\d+)/g)];
  assert.ok(calls.length > 3 && calls.every(([, n, value]) => values[n] === Number(value)));
});

test("a result of any small type is told, and arguments are as they were passed", async () => {
  const [lab, { last }] = await opened(`#include <string>
#include <utility>
double half(double x) { x /= 2; return x; }
float third(float x) { return x / 4; }
bool odd(char c) { return c % 2; }
std::pair<int, int> both(int n) { return {n, -n}; }
std::string text() { return "a"; }
int main() { half(5); third(1); odd('a'); both(3); text(); }`);
  const { root } = (await lab.go({ to: last })).picture.tree;
  assert.equal(spelled(root), "main()[half(5.0)=2.5,third(1.0)=0.25,odd('a')=true,both(3)={3, -3},text()=\"a\"]");
  assert.equal((await lab.go({ to: 4 })).stack[0].label, "half(5.0)");
});

test("a string or a reference is shown as it was passed, whatever the call does to it", async () => {
  const [lab] = await opened(`#include <string>
std::string grow(std::string s, int &sum) { s += "x"; sum += 5; return s; }
int main() { int sum = 1; grow("a", sum); grow("a longer text", sum); }`);
  const labels = new Set();
  for (let step = 0; step <= (await lab.go({ by: 0 })).last; step++)
    labels.add((await lab.go({ to: step })).stack[0].label);
  assert.deepEqual([...labels], ["main()", 'grow("a", 1)', 'grow("a longe…", 6)']);
});

test("a struct with a string has no steps of its own, and no value is taken for unset or misnamed", async () => {
  const [lab, first] = await opened(`#include <cstdio>
#include <string>
#include <vector>
struct Pupil { std::string name; } all[3];
int main() {
  all[1].name = "Li"; char end = getchar(); short low = -3; long double half = 2.5;
  int cube[2][3][4] = {}; std::vector<int> list(2), lists[5]; struct { char c[3]; } small[1] = {{{0, 3}}};
  return 0;
}`);
  for (let step = 0; step <= first.last; step++) assert.equal((await lab.go({ to: step })).stack[0].label, "main()");
  const { globals, locals } = await lab.go({ to: first.last - 1 });
  assert.equal(globals[0].rows[0][1], '{"Li"}');
  const named = Object.fromEntries(locals.map((variable) => [variable.name, variable]));
  assert.deepEqual(
    ["end", "low", "half"].map((name) => named[name].rows[0][0]),
    ["'\\xff'", "-3", "2.5"],
  );
  assert.deepEqual(
    ["cube", "list", "lists"].map((name) => named[name].shape),
    ["[2][3][4]", "", "[5]"],
  );
  assert.equal(named.small.rows[0][0], "{{'\\0', '\\x03', '\\0'}}");
});

test("equal arguments are a repeat only where they do equal work", async () => {
  const hasRepeat = ({ times, calls }) => times !== null || calls.some(hasRepeat);
  for (const [name, repeats] of [
    ["fib", true],
    ["queens", false],
  ]) {
    const [lab, { last }] = await opened(data(`any/${name}.cpp`), "5");
    await lab.step({ chooseSubject: "tree" });
    assert.equal(hasRepeat((await lab.go({ to: last })).picture.tree.root), repeats, name);
  }
});

test("the array that changes is the picture, any other can be, and a constant table is folded", async () => {
  const [lab, first] = await opened(data("any/spread.cpp"), "2 3\n...\n.#.");
  assert.equal(titleOf(first), "dist");
  assert.deepEqual(first.subjects.map(([, title]) => title[1]).toSorted(), [
    "Recursion tree",
    "dist",
    "dx",
    "dy",
    "maze",
    "q, in main",
  ]);
  const marked = await lab.go({ sourceLine: 23 });
  assert.deepEqual(
    [marked.picture.array.changed, marked.picture.array.rows[0].slice(0, 3)],
    [[[0, 1]], ["0", "1", "-1"]],
  );
  assert.deepEqual([named(marked, "dx").folded, named(marked, "maze").folded], ["{0, 1, 0, -1}", null]);
  assert.equal(named(await lab.step({ toggle: "dx" }), "dx").folded, null);
  const pushed = await lab.go({ by: 1 });
  assert.deepEqual([valuesOf(pushed.locals).q, named(pushed, "q").changed], [["{0, 1}"], [[0, 0]]]);
  const popped = await lab.go({ sourceLine: 19 });
  const maze = await lab.step({ chooseSubject: { array: { function: null, name: "maze" } } });
  assert.deepEqual([maze.step, maze.picture.array.rows[1].slice(0, 3)], [popped.step, [".", "#", "."]]);
});

test("a large array is shown where it has just changed, unless the reader has chosen where", async () => {
  const [lab] = await opened(`int line[1000000], grid[1000][1000];
int main() {
  line[700000] = 5;
  grid[800][900] = 6;
  line[3] = 7;
  return 0;
}`);
  for (const [step, name, place, value] of [
    [2, "line", [700_000], "5"],
    [3, "grid", [800, 900], "6"],
    [4, "line", [3], "7"],
  ]) {
    const {
      firsts,
      changed: [cell],
      rows,
    } = named(await lab.go({ to: step }), name);
    assert.deepEqual(
      [cell.slice(-firsts.length).map((at, dimension) => at + firsts[dimension]), rows[cell[0]][cell[1]]],
      [place, value],
    );
  }
  await lab.step({ chooseCorner: ["line", [500, 0]] });
  assert.deepEqual(named(await lab.go({ to: 2 }), "line").firsts, [500]);
});

test("output is shown only once it has been printed, and standard error apart", async () => {
  const [lab] = await opened(data("any/queens.cpp"), "4");
  const text = (lines) => lines.map(({ before, now }) => `${before}|${now}`);
  await lab.go({ sourceLine: 10 });
  const about = await lab.go({ by: 1 });
  assert.deepEqual([about.output, about.sentence[1]], [[], 'Just changed: i. Line 10 runs next, and will print "2 ".']);
  assert.deepEqual(text((await lab.go({ by: 1 })).output), ["|2 "]);
  assert.deepEqual(text((await lab.go({ printed: false })).output), ["2 4 1 3 |"]);
  const end = await lab.go({ to: about.last });
  assert.deepEqual([text(end.output), text(end.errors)], [["2 4 1 3 |", "3 1 4 2 |", "2|"], ["searched 4|"]]);
});

test("the board is guessed in unlike programs", async () => {
  const textbook = `#include <cstdio>
int a[100][3], x[4] = {2, 1, -1, -2}, y[4] = {1, 2, 2, 1};
void search(int i) {
  for (int j = 0; j < 4; j++) {
    a[i][1] = a[i - 1][1] + x[j], a[i][2] = a[i - 1][2] + y[j];
    if (a[i][1] >= 0 && a[i][1] <= 4 && a[i][2] <= 8) search(i + 1);
  }
}
int main() { search(2); }`;
  const inNumbers = data("submissions/stones-right.cpp")
    .replace("char row", "int row")
    .replace("'o'", "1")
    .replace("'*'", "0")
    .replace("'-'", "2");
  for (const [problem, source, input, title, step, board] of [
    ["ybt-5.5", textbook, "", "The path of search: row a[ ][1], column a[ ][2]", 12, /^0,0 2,1 4,2/],
    ["ybt-5.5", data("submissions/routes-right.cpp"), "", "The path of dfs: row r, column c", 12, /^0,0 2,1$/],
    [
      "codevs-1219",
      data("submissions/count-table-right.c"),
      "3 2 1 1 3 2",
      "ways[column+2][row+2]",
      1e9,
      /^1 0 0 0 0 1$/,
    ],
    ["luogu-1259", inNumbers, "4", "row, from row[1] on", 1e9, /^--o\*o\*o\*o\*$/],
  ]) {
    const [lab, first] = await opened(source, input, problem);
    assert.equal(titleOf(first), title);
    const { row, board: diagram } = (await lab.go({ to: step })).picture;
    const shown = diagram && [
      ...diagram.route.map((at) => `${at.row},${at.col}`),
      ...diagram.numbers.map(({ text }) => text),
    ];
    assert.match(row?.picture.Row ?? shown.join(" "), board, title);
  }
});

test("a function that calls no other has unset locals too", async () => {
  const [lab] = await opened("int leaf() {\nint unset;\nreturn 3;\n}\nint main() { return leaf(); }");
  assert.deepEqual(valuesOf((await lab.go({ sourceLine: 3 })).locals), { unset: null });
});
