// The cause of a wrong answer, and the board that a run is drawn on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judged, NodeLab, valuesOf } from "../support/node-lab.js";
import { data } from "../support/pages.js";
import { RIGHT, verdictOn, wrongAnswers } from "../support/planting.js";

const PROBLEMS = { count: "luogu-1644", stones: "luogu-1259", routes: "ybt-5.5" };

const pair = ({ row, col }) => `${row},${col}`;
const title = ({ subjects, subject }) =>
  subjects.find(([one]) => JSON.stringify(one) === JSON.stringify(subject))[1][1];

/** A lab that has judged one of tests/data/causes, perhaps changed, and shows it on an input. */
async function labWith(name, { input, change = (text) => text } = {}) {
  const lab = new NodeLab(PROBLEMS[name.split("-")[0]]);
  const { results } = await lab.send({ edit: change(data(`causes/${name}.cpp`)) }, "run");
  if (input) await lab.send({ typeInput: input }, "runInput");
  return Object.assign(lab, { result: results.overall.result });
}

test("the verdict leads with the cause, marks its lines, and stepping opens there", async () => {
  const cases = {
    "stones-wrong-cell": [
      [14, 29],
      /^With n = 5: Line 14 makes row\[6\] a white stone.* move\(10\), called on line 29/,
    ],
    "stones-by-value": [[17, 29], /^With n = 5: Line 17 makes s\[5\] a white stone/],
    "count-keeps-marks": [
      [10, 11],
      /^[^:]*: At \(1,2\), the knight can jump to \(3,3\), but line 10 .*vis\[3\]\[3\] is still 1, from line 11/,
    ],
    "count-table-edge": [
      [10],
      /^[^:]*: f\[2\]\[1\] is 0, and should be 1\. Because of line 10, the ways from \(0,0\) are not added/,
    ],
    "count-starts-at-1-1": [[7], /^[^:]*: f\[1\]\[1\] is 1, and should be 0\. Line 7/],
  };
  for (const [name, [lines, words]] of Object.entries(cases)) {
    const lab = await labWith(name);
    assert.deepEqual(lab.result.causeLines.slice(0, lines.length), lines, name);
    assert.match(lab.result.message[1], words);
    assert.equal((await lab.open()).stack[0].line, lines[0], name);
  }
  const { result } = await labWith("count-keeps-marks");
  assert.match(result.message[0], /在 \(1,2\)，马可以跳到 \(3,3\)，但第 10 行没有跳：vis\[3\]\[3\] 还是 1/);
  assert.deepEqual(
    [result.diagram.route.map(pair), result.diagram.missed.map(pair)],
    [
      ["0,0", "1,2"],
      ["1,2", "3,3"],
    ],
  );
});

test("a class's table has each score, and the lines of each cause", async () => {
  const programs = ["count-keeps-marks", "count-margin"].map((name) => [`${name}.cpp`, data(`causes/${name}.cpp`)]);
  const rows = await judged("luogu-1644", {
    ...Object.fromEntries(programs),
    "a.cpp": "int main() { x; }",
    "b.py": "print(1)",
  });
  assert.deepEqual(
    Object.values(rows).map(({ score, cause_lines: lines }) => [score, lines]),
    [
      ["46", "10 11 9"],
      ["100", ""],
      ["0", "1"],
      ["", ""],
    ],
  );
});

test("a table on the board is the variable that its label names, at any placing", async () => {
  const holds = ({ picture, globals, placing: { offset, isSwapped } }) => {
    const { f } = valuesOf(globals);
    const seen = picture.board.numbers.flatMap(({ at, text }) => {
      const [row, col] = [at.row + offset[0], at.col + offset[1]];
      const own = isSwapped ? f[col]?.[row] : f[row]?.[col];
      return own === undefined ? [] : [[text, own]];
    });
    assert.ok(seen.some(([text]) => text !== "0"));
    for (const [text, own] of seen) assert.equal(text, own);
  };
  for (const [name, label] of [
    ["count-margin", "f[row+5][column+5]"],
    ["count-starts-at-1-1", "f[row][column]"],
  ]) {
    const lab = await labWith(name, { input: "4 8" });
    const end = await lab.go({ to: (await lab.open()).last });
    assert.equal(title(end), label);
    holds(end);
    const turned = await lab.step({ place: { offset: [3, 1], isSwapped: true } });
    assert.equal(title(turned), "f[column+1][row+3]");
    holds(turned);
  }
});

test("the row is the running call's, a path arrives, and arguments stay as they were passed", async () => {
  const stones = await labWith("stones-by-value");
  const rows = new Set();
  for (let { step, last } = await stones.open(); step < last; step++) {
    const { picture, locals, stack } = await stones.go({ to: step });
    if (stack[0].label.startsWith("f(")) assert.equal(picture.row.picture.Row, valuesOf(locals).s.join(""));
    rows.add(picture.row.picture.Row);
  }
  assert.ok(rows.size > 5);

  const depth = await labWith("routes-depth-only");
  await depth.open();
  assert.equal(pair((await depth.go({ outputLine: 1 })).picture.board.route.at(-1)), "4,8");
  for (let call = 0; call < 40; call++)
    assert.doesNotMatch((await depth.go({ sourceLine: 7 })).sentence[1], /same arguments/);

  const changes = await labWith("routes-changes-arguments");
  await changes.open();
  const { stack, picture } = await changes.go({ outputLine: 1 });
  assert.deepEqual(
    stack.slice(-3).map(({ label }) => label),
    ["dfs(2, 1, 2)", "dfs(0, 0, 1)", "main()"],
  );
  assert.deepEqual(picture.board.route.slice(0, 2).map(pair), ["0,0", "2,1"]);
});

test("a depth is not taken for a row, nor one table of directions for none", async () => {
  const routes = await labWith("routes-changes-arguments", { change: (text) => text.replace("-1,-2}", "-2,-2}") });
  assert.match(routes.result.message[1], /^Line 16 takes the knight from .* no legal jump/);
  const [, , text] = RIGHT.find(([problem, name]) => `${problem}/${name}` === "luogu-1443/plain.cpp");
  const { "a.cpp": row } = await judged("luogu-1443", { "a.cpp": text.replace("+ dy[i]", "+ dx[i]") });
  assert.match(row.message, /does not make that move/);
  assert.equal(row.cause_lines.split(" ")[0], "15");
});

test("a bug does not pass for another way of numbering the board", async () => {
  const cases = [
    ["luogu-1605/target-test-in-loop.cpp", "dfs(sx, sy)", "dfs(sy, sx)", /starts the search at \(5,1\)/],
    ["luogu-1644/stored.cpp", "ways(0, 0)", "ways(0, 1)", /starts the search at \(0,1\)/],
    ["codevs-1219/memo-vis.cpp", ">> sy >> ex >>", ">> ex >> sy >>", /not known/],
    ["codevs-1219/pull-margin.cpp", "i = x1 + 3", "i = x1 + 2", /f\[3\]\[3\], for the point \(1,1\).* line 10/],
    ["luogu-1644/column-first-check.cpp", "y + d[i][1]", "x + d[i][1]", /not known/],
    ["luogu-1002/minus-one-marks.cpp", ">> x >> y", ">> y >> x", /\(2,3\) is held by the knight/],
    ["luogu-1443/hand-queue-vis.cpp", "qs[head] + 1", "qs[tail - 1] + 1", /Line 25 sets ans\[3\]\[2\] to 2/],
    ["luogu-1443/zero-based-plus-one.cpp", "y--;", "", /not known/],
    ["luogu-1002/off2.cpp", "n += 2", "n = 2", /^(?!.*for the point)/],
    ["luogu-1605/mark-before-call.cpp", "dfs(tx, ty)", "dfs(tx, tx)", /does not make that move/],
    ["ybt-1219/remaining-one-based.cpp", "y >= 1 &&", "y >= 1 ||", /^(?!.*starts the search)/],
    ["luogu-1259/swaps.cpp", "row[gap + 1] = '-'", "row[gap - 1] = '-'", /row\[8\] should be a black stone/],
  ];
  for (const [path, old, changed, words] of cases) {
    const { result } = await verdictOn(...path.split("/"), data(`right/${path}`).replace(old, changed));
    assert.match(result.message[1], words, path);
  }
});

test("a fault that does not change the answer is no cause, and one that is not found is called unknown", async () => {
  // The look at column 9 and beyond is off the board, and counts nothing.
  const change = (text) => text.replace("ny <= m &&", "ny <= m + 1 &&");
  assert.deepEqual((await labWith("count-keeps-marks", { change })).result.causeLines.slice(0, 2), [10, 11]);
  const lab = new NodeLab("luogu-1644");
  const source =
    '#include <cstdio>\nint main() {\n  int n, m;\n  scanf("%d%d", &n, &m);\n  int ways = n * m;\n  printf("%d", ways);\n}';
  const { causeLines, hasCause, message } = (await lab.send({ edit: source }, "run")).results.overall.result;
  assert.deepEqual([causeLines, hasCause], [[], false]);
  assert.match(message[1], /Which line is to blame is not known/);
  assert.equal((await lab.open()).stack[0].line, 5);
});

test("no right program gets a cause", async () => {
  for (const problem of new Set(RIGHT.map(([problem]) => problem))) {
    const programs = RIGHT.filter(([own]) => own === problem).map(([, name, text]) => [name, text]);
    const rows = await judged(problem, Object.fromEntries(programs));
    for (const [name] of programs)
      assert.deepEqual([rows[name].verdict, rows[name].cause_lines], ["accepted", ""], `${problem}/${name}`);
  }
});

test("a planted bug is among the marked lines four times in five", async (t) => {
  const [count, missed] = [Number(process.env.BUGS ?? 100), []];
  for await (const { problem, name, line, change, isHit } of wrongAnswers(Number(process.env.SEED ?? 1), count))
    if (!isHit) missed.push(`${problem}/${name}, line ${line}: ${change}`);
  t.diagnostic(`${count - missed.length} of ${count} are marked`);
  assert.ok(missed.length <= count / 5, missed.join("\n"));
});
