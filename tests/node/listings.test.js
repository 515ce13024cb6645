// The programs of the code panel: each compiles, prints what the command line does, and has a line for every step.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { initSync, Viewer } from "../../build/qipan.js";
import { root } from "../../tools/run.js";
import { answer, compile, folderWith } from "../support/author.js";

const outfile = join(folderWith(), "listings.mjs");
await build({ entryPoints: [join(root, "www/listings/listings.ts")], outfile, bundle: true, format: "esm" });
const { listings } = await import(pathToFileURL(outfile).href);

initSync({ module: readFileSync(join(root, "build/qipan_bg.wasm")) });
const viewer = new Viewer();

/** Sets the viewer to these options, and returns their listings. */
function open(puzzle, options, lang) {
  const pairs = Object.entries(options).map(([name, value]) => [name, String(value)]);
  viewer.configure(puzzle, pairs);
  while (viewer.prepare() < 1);
  return listings(viewer.summary(), lang);
}

const ALL = ["C++", "Java", "Python"];
const OBSTACLES = { rows: 7, cols: 13, from: "1,1", to: "4,11", order: "3142", blocked: "2,3 3,5 4,8 1,6" };

const CASES = [
  ...[4, 7, 100].map((n) => ["stones", { n }]),
  ...["pattern", "shortest", "tait"].flatMap((method) =>
    [4, 5, 6, 7, 8, 9, 10, 11, 12, 100].map((n) => ["stones", { n, method }]),
  ),
  // Deeper than Python recurses by default.
  ["stones", { n: 1200 }],
  ["knight", { view: "routes" }],
  ...["search", "count"].flatMap((view) =>
    [{}, OBSTACLES, { ...OBSTACLES, hobble: true }, { from: "2,4", to: "2,4" }, { to: "1,1" }].map((board) => [
      "knight",
      { view, ...board },
    ]),
  ),
  ["knight", { view: "count", rows: 100, cols: 100 }],
];

CASES.forEach(([puzzle, options], index) => {
  test(`${puzzle} ${JSON.stringify(options)}`, () => {
    const programs = open(puzzle, options, index % 2 ? "en" : "zh");
    assert.deepEqual([...programs.keys()], options.method ? ["Python"] : ALL);
    const { view, ...rules } = options;
    const expected = answer(puzzle, view === "count" ? { ...rules, count: true } : rules);
    const last = Number(viewer.readStep("last", true));
    const used = new Set(Array.from({ length: last + 1 }, (_, step) => viewer.seek(String(step)).line));
    // The picture of all routes at once runs no line.
    if (view === "routes") used.delete("");
    for (const [language, lines] of programs) {
      const source = lines.map(({ code, comment }) => `${code}${comment}\n`).join("");
      assert.equal(compile(language, source)(), expected, language);
      for (const tag of used)
        assert.equal(lines.filter((line) => line.tag === tag).length, 1, `${language}: the line "${tag}"`);
    }
  });
});

test("the boards above exercise the leg rule and long addition", () => {
  const count = (options) => BigInt(answer("knight", { ...options, count: true }));
  const hobbled = count({ ...OBSTACLES, hobble: true });
  assert.ok(0n < hobbled && hobbled < count(OBSTACLES));
  assert.ok(count({ rows: 100, cols: 100 }) > 2n ** 64n);
});
