import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/qipan.mjs";
import { root } from "../../tools/run.js";
import { importTypeScript } from "../../tools/typescript.js";
import { cli } from "../support/cli.js";
import { data } from "../support/pages.js";
import { seeded } from "../support/random.js";

const q = await load();
const lang = "en";

test("the library gives the reference outputs", () => {
  assert.equal(q.stones({ n: 7, format: "step" }).text(), data("expected/stones-7.step.txt"));
  assert.equal(q.knight({ format: "xy" }).text(), data("expected/knight.xy.txt"));
  assert.deepEqual(
    [q.stones({ n: 7 }).steps, q.stones({ n: 4 }).row(1n), q.knight({}).count],
    [11n, "ooo--***o*", 37n],
  );
  assert.deepEqual(q.knight().route(14).join("->"), "0,0->2,1->3,3->1,4->3,5->2,7->4,8");
  assert.equal(q.knight({ blocked: [[2, 1]], from: [0, 0], hobble: false }).count, 7n);
  assert.equal(q.stones({ n: 4, view: "play", moves: [4, 8] }).row(2), "ooo*o**--*");
});

test("a bad option throws the command line's message, and the library goes on", () => {
  for (const [puzzle, options] of [
    ["stones", { n: 3 }],
    ["stones", { n: 4.5 }],
    ["stones", { n: 7, step: 12 }],
    ["stones", { n: 7, colour: "red" }],
    ["knight", { order: "1123", lang: "zh" }],
    ["knight", { blocked: "0,0" }],
  ]) {
    const { stderr } = cli([
      puzzle,
      ...Object.entries({ lang, ...options }).map(([name, value]) => `--${name}=${value}`),
    ]);
    assert.throws(() => q[puzzle]({ lang, ...options }), {
      name: "Error",
      message: stderr.replace("qipan: ", "").trim(),
    });
  }
  assert.throws(() => q.knight({ lang }).route(38), /from 1 to 37/);
  assert.throws(() => q.stones({ lang }).row(-1), /from 0 to 11/);
  assert.throws(() => q.knight({ lang, cols: 60 }).text(), /64 MB.*limit/);
  assert.throws(() => q.knight({ lang }).check(" ".repeat(2 ** 26 + 1)), /64 MB/);
  assert.equal(q.knight().count, 37n);
});

test("check and svg give what the command line does", () => {
  for (const file of [
    "stones-row-left-out",
    "stones-recurses-by-two",
    "knight-bound-off-by-one",
    "knight-other-order",
  ]) {
    const [puzzle, text] = [file.split("-")[0], data(`mistakes/${file}.txt`)];
    assert.deepEqual(
      q[puzzle]({ lang }).check(text),
      JSON.parse(cli(["check", puzzle, "-", "--json", "--lang=en"], text).stdout),
    );
  }
  assert.equal(q.knight({ lang }).svg({ step: 14 }), cli("draw knight --step 14 --lang en -o -".split(" ")).stdout);
});

/** For every point, by column then row: 1 where `own` holds, plus the same for each jump from it. */
function naiveTable({ rows, to, blocked, hobble }, own) {
  const isBlocked = (row, col) => blocked.some(([r, c]) => r === row && c === col);
  const table = [];
  for (let col = to[1]; col >= 0; col--) {
    table[col] = Array.from({ length: rows }, (_, row) =>
      [
        [2, 1],
        [1, 2],
        [-1, 2],
        [-2, 1],
      ]
        .filter(([up, right]) => !isBlocked(row + up, col + right))
        .filter(([up, right]) => !(hobble && isBlocked(row + Math.trunc(up / 2), col + Math.trunc(right / 2))))
        .reduce((sum, [up, right]) => sum + (table[col + right]?.[row + up] ?? 0n), BigInt(own(row, col))),
    );
  }
  return table;
}

test("the counts match a naive table, across limbs and carries", () => {
  const random = seeded(7);
  for (let board = 0; board < 40; board++) {
    const [rows, cols] = [3 + random(70), 20 + random(280)];
    const blocked = Array.from({ length: random(12) }, () => [random(rows), 1 + random(cols - 2)]);
    const options = {
      rows,
      cols,
      from: [random(rows), 0],
      to: [random(rows), cols - 1],
      blocked,
      hobble: random(2) === 1,
    };
    const { from, to } = options;
    const ways = naiveTable(options, (row, col) => row === to[0] && col === to[1]);
    const knight = q.knight(options);
    assert.equal(knight.count, ways[0][from[0]]);
    assert.equal(
      q.knight({ ...options, view: "search" }).steps,
      2n * (naiveTable(options, () => true)[0][from[0]] - 1n),
    );
    if (knight.count === 0n) continue;
    const k = (knight.count * BigInt(random(1000))) / 1000n + 1n;
    const route = knight.route(k).join("->");
    assert.equal(
      `${route}\n`,
      cli([
        "knight",
        `--nth=${k}`,
        ...Object.entries({ ...options, blocked: blocked.join(" ") }).flatMap(([name, value]) =>
          name === "hobble" ? (value ? ["--hobble"] : []) : [`--${name}=${value}`],
        ),
      ]).stdout,
    );
  }
});

test("the elements observe every option of a figure", async () => {
  const { ATTRIBUTES } = await importTypeScript("build/attributes.ts");
  for (const puzzle of ["stones", "knight"]) {
    const known = cli([puzzle, "--nothing", "--lang=en"])
      .stderr.match(/options are (.*)\./)[1]
      .split(", ");
    const observed = ATTRIBUTES[puzzle].map(({ name }) => name);
    assert.deepEqual(
      known.filter((name) => !observed.includes(name)),
      ["problem", "input", "encoding", "lang"],
    );
  }
});

test("dist/qipan.js is at most 280 kB gzipped, and holds no path of the building machine", () => {
  const size = gzipSync(readFileSync(`${root}dist/qipan.js`)).length;
  assert.ok(size <= 280_000, `${size} bytes`);
  for (const name of ["qipan", "qipan_gif"]) {
    const module = readFileSync(`${root}build/${name}_bg.wasm`, "utf8");
    assert.match(module, /src.lib\.rs/, "a panic can name its file");
    for (const folder of [root, homedir() + sep]) assert.ok(!module.includes(folder), folder);
  }
});

test("a problem takes its input from the options or the text, and a file its encoding", () => {
  assert.equal(q.knight({ problem: "luogu-1644", input: "4 8" }).text(), "37\n");
  const open = q.knight({ problem: "luogu-1644", lang: "en" });
  assert.equal(open.check("6 10\n212").verdict, "accepted");
  assert.throws(() => open.text(), /^Error: input: /);
  assert.throws(() => open.check("212"), /^Error: input: /);
  assert.throws(() => q.knight({ problem: "ybt-5.5", rows: 6 }), /^Error: rows/);
  const file = readFileSync(`${root}tests/data/mistakes/knight-wrong-total-gbk.txt`);
  assert.equal(q.knight().check(file).reason, "unreadable");
  assert.equal(q.knight({ encoding: "gbk" }).check(file).found, "共36种");
  assert.equal(q.knight({ encoding: "gbk" }).check(Buffer.from("\ufeff37", "utf16le")).verdict, "accepted");
  assert.throws(() => q.knight({ encoding: "gkb" }), /^Error: encoding/);
});
