// Every step of the lessons, against plain searches. classroom.test.js has a lesson in the page.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import init, { catalogue, LessonStore } from "../../build/lessons/qipan_lab.js";
import { root } from "../../tools/run.js";
import { importTypeScript } from "../../tools/typescript.js";

await init({ module_or_path: readFileSync(`${root}build/lessons/qipan_lab_bg.wasm`) });
const { createHost } = await importTypeScript("www/lab/worker/host.ts");
const store = new LessonStore(createHost(assert.fail, () => {}));
const LESSONS = JSON.parse(catalogue());
for (const { problem } of LESSONS) {
  const { programs } = JSON.parse(
    readFileSync(`${root}dist/lessons/${problem}.js`, "utf8").match(/detail: (.*) }\)\);$/m)[1],
  );
  for (const { name, text, compiled, module } of programs)
    store.add(problem, name, text, compiled, gunzipSync(Buffer.from(module, "base64")));
}

const send = async (command) => JSON.parse(await store.send(JSON.stringify(command)));
const open = (problem, keys = {}) => send({ open: [problem, Object.entries(keys)] });
const pair = ({ row, col }) => `${row},${col}`;
const said = ({ diagram }) => diagram.caption[1];
const lit = ({ listing, lines }) => listing.find(({ number }) => number === lines[0]).code.trim();

/** Every step between the opening and the ending. */
async function stepsOf(problem, keys) {
  const [{ last }, all] = [await open(problem, keys), []];
  for (let step = 1; step < last; step++) all.push(await send({ to: step }));
  return all;
}

const JUMPS = [
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
];

/** The path after each call, each count and each return of a plain search. */
function search(start, next, isGoal) {
  const [path, seen] = [[], []];
  const visit = (point) => {
    path.push(String(point));
    seen.push(path.join(" "));
    if (isGoal(path)) seen.push(path.join(" "));
    else for (const to of next(point)) if (!path.includes(String(to))) visit(to);
    path.pop();
    seen.push(path.join(" "));
  };
  visit(start);
  return seen;
}

const moving =
  (moves, isFree) =>
  ([row, col]) =>
    moves.map(([down, right]) => [row + down, col + right]).filter(isFree);

test("a point is marked on the way in and freed on the way out", async () => {
  const inMaze = ([row, col]) =>
    row >= 1 && row <= 3 && col >= 1 && col <= 4 && !["2,2", "1,4"].includes(`${row},${col}`);
  const onBoard = ([row, col]) => row >= 0 && row < 3 && col >= 0 && col < 4;
  for (const [problem, input, paths] of [
    [
      "luogu-1605",
      "3 4 2 1 1 3 4 2 2 1 4",
      search(
        [1, 1],
        moving(
          [
            [0, 1],
            [1, 0],
            [0, -1],
            [-1, 0],
          ],
          inMaze,
        ),
        (path) => path.at(-1) === "3,4",
      ),
    ],
    ["ybt-1219", "1 3 4 1 0", search([1, 0], moving(JUMPS, onBoard), (path) => path.length === 12)],
  ]) {
    const steps = await stepsOf(problem, { input });
    assert.deepEqual(
      steps.map(({ diagram }) => diagram.route.map(pair).join(" ")),
      paths,
    );
    for (const step of steps.slice(0, -1)) {
      const { route, marked, held } = step.diagram;
      assert.deepEqual([marked.map(pair), held, step.stack.length], [route.map(pair).sort(), [], route.length]);
      const cell = said(step).match(/vis\[\d\]\[\d\] = (true|false)/)?.[1];
      assert.match(lit(step), cell ? new RegExp(`^vis.* = ${cell};`) : /total\+\+/);
    }
  }
});

test("each of the pawn's numbers is the sum of two", async () => {
  const isHeld = (row, col) => [0, 5].includes((row - 1) ** 2 + (col - 4) ** 2);
  const ways = (row, col) =>
    row < 0 || col < 0 || isHeld(row, col) ? 0 : row + col === 0 ? 1 : ways(row - 1, col) + ways(row, col - 1);
  const steps = (await stepsOf("luogu-1002", { input: "5 6 1 4" })).filter((step) => lit(step).includes("f["));
  assert.equal(steps.length, 6 * 7 - 7);
  for (const step of steps) {
    const { numbers, changed, arrows } = step.diagram;
    for (const { at, text, is_wrong } of numbers)
      assert.deepEqual([Number(text), is_wrong], [ways(at.row, at.col), false]);
    const [{ row, col }] = changed;
    assert.equal(arrows.length, Math.sign(row) + Math.sign(col));
    if (row && col)
      assert.ok(said(step).includes(`${ways(row - 1, col)} + ${ways(row, col - 1)} = ${ways(row, col)}.`));
  }
});

test("a queen takes three lines, and gives them back", async () => {
  const [wanted, placed] = [[], []];
  const place = () => {
    wanted.push(...Array(placed.length === 5 ? 2 : 1).fill(placed.join()));
    for (let col = 1; col <= 5 && placed.length < 5; col++) {
      if (placed.some((other, row) => [0, placed.length - row].includes(Math.abs(other - col)))) continue;
      placed.push(col);
      place();
      placed.pop();
      wanted.push(placed.join());
    }
  };
  place();
  const steps = await stepsOf("luogu-1219", { input: "5" });
  assert.deepEqual(
    steps.map(({ diagram }) => diagram.pieces.map(([at]) => at.col).join()),
    [...wanted, ""],
  );
  for (const step of steps) {
    const count = (state) => step.diagram.lines.filter(([, own]) => own === state).length;
    assert.equal(count("Held") + count("Taken"), 3 * step.diagram.pieces.length);
    assert.deepEqual(
      [count("Taken"), count("Freed")],
      [/takes three/, /given back/].map((words) => 3 * words.test(said(step))),
    );
  }
});

test("the queue is first in, first out", async () => {
  const [queue, far] = [[[2, 2]], new Map([["2,2", 0]])];
  const listed = () => queue.map((point) => `(${point}) ${far.get(String(point))}`);
  const wanted = [listed()];
  while (queue.length > 0) {
    const from = queue.shift();
    wanted.push(listed());
    for (const to of moving(JUMPS, ([row, col]) => row >= 1 && row <= 4 && col >= 1 && col <= 6)(from)) {
      if (far.has(String(to))) continue;
      far.set(String(to), far.get(String(from)) + 1);
      queue.push(to);
      wanted.push(listed());
    }
  }
  assert.deepEqual(
    (await stepsOf("luogu-1443", { input: "4 6 2 2" })).map((step) => step.queue),
    wanted,
  );
  const { numbers } = (await send({ by: 1 })).diagram;
  assert.deepEqual(new Map(numbers.map(({ at, text }) => [pair(at), Number(text)])), far);
});

test("the model ends right on every size, and each switch goes wrong on its own board", async () => {
  for (const { problem, sizes, switches } of LESSONS) {
    for (const [index, input] of sizes.entries()) {
      const { tone, size, trouble } = await open(problem, { input, step: "last" });
      assert.deepEqual([tone, size, trouble], ["good", index, null], `${problem} on ${input}`);
    }
    assert.ok(switches.length >= 2);
    for (const { name, input } of switches) {
      const steps = await stepsOf(problem, { mistake: name });
      assert.equal(steps[0].fault, steps.findIndex(({ tone }) => tone === "bad") + 1, name);
      assert.equal((await send({ by: 1 })).tone, "bad", name);
      assert.ok(steps[0].listing.some(({ number, isNew }) => number === null || isNew));
      const model = await send({ switch: null });
      assert.deepEqual([model.input, model.mistake, model.fault], [input, null, null]);
      assert.ok((await stepsOf(problem, { input })).every(({ tone }) => tone !== "bad"));
    }
  }
});

test("line by line tells the same things in the same order, and keeps the place", async () => {
  for (const { problem, sizes } of LESSONS) {
    const steps = await stepsOf(problem, { input: sizes[0] });
    const lines = await stepsOf(problem, { input: sizes[0], lines: "1" });
    assert.deepEqual(
      lines
        .map(said)
        .filter((text) => !/^(The lit line|The condition|This line calls|\w+\(.*\) (begins|ends))/.test(text)),
      steps.map(said),
    );
    assert.ok(
      lines.length > 2 * steps.length && lines.every(({ tone, lines }) => tone !== "bad" && lines.length === 1),
    );
    const isLeft = ({ held, marked, lines }) =>
      lines.some(([, state]) => state === "Left") || (marked.length > 0 && held.length > 0);
    assert.ok(!lines.some(({ diagram }) => isLeft(diagram)), "the model leaves no mark behind");
    await open(problem, { input: sizes[0], step: "5" });
    assert.equal(said(await send({ byLine: true })), said(steps[4]));
    assert.equal((await send({ byLine: false })).step, 5);
  }
});

test("a line's sentence is of its own call, and says whether its condition held", async () => {
  const lines = await stepsOf("luogu-1605", { input: "1 3 1 1 1 1 2 1 3", lines: "1" });
  const on = (code) => lines.filter((step) => lit(step).startsWith(code)).map(said);
  assert.deepEqual(on("dfs(a, b)"), ["This line calls dfs(1, 2)."]);
  assert.match(on("vis[a][b] = true")[0], /marks it: vis\[1\]\[2\] = true/);
  assert.deepEqual(on("if (a < 1").slice(0, 2), [
    "The condition does not hold. Here x = 1, y = 1, k = 0, a = 1, b = 2.",
    "The condition holds, so this turn is skipped. Here x = 1, y = 1, k = 1, a = 2, b = 1.",
  ]);
});

test("a switch keeps a board that shows it, and is not praised on one that does not", async () => {
  for (const [input, kept] of [["4 4 1 1 1 4 4 2 2"], ["1 3 1 1 1 1 2 1 3", "3 3 1 1 1 3 3 3 1"]]) {
    await open("luogu-1605", { input });
    assert.equal((await send({ switch: "never-unmarks" })).input, kept ?? input);
  }
  assert.match(
    said(await open("luogu-1443", { input: "2 3 1 1", mistake: "depth-first", step: "last" })),
    /happens to be right/,
  );
  const edges = (await stepsOf("luogu-1002", { mistake: "first-row-always-1" })).filter((step) =>
    lit(step).startsWith("for"),
  );
  assert.ok(edges.length === 12 && edges.every((step) => !/ = f\[/.test(said(step))));
});

test("a link comes back to its step, and a bad one says what is wrong", async () => {
  const there = await open("ybt-1219", { input: "1\n5 4 0 0", step: "70000" });
  assert.deepEqual(await send({ open: ["ybt-1219", there.pairs] }), there);
  for (const [problem, keys, words] of [
    ["ybt-1219", { input: "1 5 5 0 0" }, /too many steps/],
    ["ybt-1219", { input: "2 3 3 0 0 3 3 0 0" }, /T should be 1, but it is 2/],
    ["luogu-1219", { input: "13" }, /from 4 to 9, found "13"/],
    ["luogu-1443", { input: "400 400 1 1" }, /at most 20 × 20/],
    ["luogu-1002", { step: "-1" }, /^step: expected .* found "-1"/],
    ["luogu-1605", { mistake: "x" }, /^mistake: expected one of never-unmarks/],
  ]) {
    const { trouble, step, tone } = await open(problem, keys);
    assert.match(trouble[1], words);
    assert.deepEqual([step, tone], [0, "plain"]);
  }
});

test("a lesson downloads under 1 MB", () => {
  const size = (name) => statSync(`${root}dist/lessons/${name}.js`).size;
  for (const { problem } of LESSONS) assert.ok(size("index") + size(problem) < 1e6, problem);
});
