// The teaching programs: as their files stand, and as dist/qipan.js shows them. Each compiles, prints what the
// command line does, and has a line for every step.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { answer, compile, LANGUAGES } from "../support/author.js";
import { FIGURE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { pagesOf, press } from "../support/pages.js";

const { article } = pagesOf();
const ALL = Object.keys(LANGUAGES);

const SAMPLE_BOARD = { blocked: "2,3", hobble: true };

/** What each folder's files print as they stand. */
const FILES = {
  textbook: ["stones", { n: 7 }],
  pattern: ["stones", { n: 7, method: "pattern" }],
  shortest: ["stones", { n: 7, method: "shortest" }],
  tait: ["stones", { n: 7, method: "tait" }],
  search: ["knight", SAMPLE_BOARD],
  count: ["knight", { ...SAMPLE_BOARD, count: true }],
  "count-big": ["knight", { ...SAMPLE_BOARD, count: true }],
};

/** What a program reads for these options. */
function inputOf(puzzle, { n, rows = 5, cols = 9, from = "0,0", to = `0,${cols - 1}`, count }) {
  if (puzzle === "stones") return `${n}\n`;
  const lastColumn = Math.max(...[from, to].map((point) => point.split(",")[1]));
  return count ? `${rows - 1} ${lastColumn}\n` : "";
}

const formats = (names, more) => names.map((format) => ({ format, ...more }));
const STONES_FORMATS = ["step", "moves", "array"];

// homework.test.js runs journey/, which no view shows.
for (const folder of readdirSync(join(root, "src/programs")).filter((name) => !/\.rs$|^journey$/.test(name))) {
  for (const [language, { file, needs }] of Object.entries(LANGUAGES)) {
    const path = join(root, "src/programs", folder, file);
    if (!existsSync(path)) continue;
    needing(needs)(`${folder}/${file} runs as it stands`, () => {
      assert.equal(compile(language, readFileSync(path, "utf8"))(inputOf(...FILES[folder])), answer(...FILES[folder]));
    });
  }
}

const OBSTACLES = { rows: 7, cols: 13, from: "1,1", to: "4,11", order: "3142", blocked: "2,3 3,5 4,8 1,6" };
const BOARDS = [{}, OBSTACLES, { ...OBSTACLES, hobble: true }, { from: "2,4", to: "2,4" }, { to: "1,1" }];
const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 100];

/** The options that each program is shown for. n = 1200 is deeper than Python recurses by default. */
const SHOWN = [
  ["the textbook's", "stones", ALL, [...[4, 100, 1200].map((n) => ({ n })), ...formats(STONES_FORMATS, { n: 7 })]],
  ...["pattern", "shortest", "tait"].map((method) => [
    method,
    "stones",
    ["Python"],
    [...SIZES.map((n) => ({ n, method })), ...formats(STONES_FORMATS, { n: 12, method })],
  ]),
  [
    "the search",
    "knight",
    ALL,
    [...formats(["numbered", "xy"], { view: "routes" }), ...BOARDS.map((board) => ({ view: "search", ...board }))],
  ],
  ["the count", "knight", ALL, [...BOARDS, { rows: 100, cols: 100 }].map((board) => ({ view: "count", ...board }))],
];

/** Runs in the page: the figure's program for some options, and how many of its lines each step lights. */
async function readProgram(figure, [attributes, mostSteps]) {
  for (const name of figure.getAttributeNames()) if (name !== "panels") figure.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  const { shadowRoot, steps } = figure;
  const lit = new Set();
  // The picture of all routes at once runs no line.
  for (let step = attributes.view === "routes" ? 1n : 0n; step <= steps; step++) {
    if (step === BigInt(mostSteps) && steps > 2n * step) step = steps - step;
    figure.step = step;
    await figure.updateComplete;
    lit.add(shadowRoot.querySelectorAll("mark").length);
  }
  return {
    source: shadowRoot.querySelector(".program pre").textContent,
    languages: [...shadowRoot.querySelectorAll(".code .segments[role] button")].map((button) => button.textContent),
    lit: [...lit],
  };
}

/** Of a long run, this many steps at each end are looked at. The middle repeats their lines. */
const END_STEPS = 20;

for (const [name, puzzle, languages, cases] of SHOWN) {
  for (const language of languages) {
    needing("chromium", LANGUAGES[language].needs)(`${name} program in ${language} follows the options`, async () => {
      const page = await article(`{script}<qipan-${puzzle} panels="code"></qipan-${puzzle}>`);
      await press(page, language);
      for (const [index, options] of cases.entries()) {
        const attributes = { ...options, lang: index % 2 ? "en" : "zh" };
        const shown = await page.locator(FIGURE).evaluate(readProgram, [attributes, END_STEPS]);
        const { view, ...rules } = options;
        const context = JSON.stringify(options);
        assert.deepEqual([shown.languages, shown.lit], [languages, [1]], context);
        assert.doesNotMatch(shown.source, /@/, context);
        const task = view === "count" ? { ...rules, count: true } : rules;
        assert.equal(compile(language, shown.source)(inputOf(puzzle, task)), answer(puzzle, task), context);
      }
    });
  }
}

needing("chromium")("the lit line is the one that acts, and the recursive call when the stack grows", async () => {
  const page = await article(`{script}<qipan-stones n="5" panels="code"></qipan-stones>
    <qipan-knight view="search" panels="code"></qipan-knight>`);
  const trace = (tag, steps) =>
    page.locator(tag).evaluate(async (figure, steps) => {
      await figure.ready;
      const seen = [];
      for (const step of steps) {
        figure.step = step;
        await figure.updateComplete;
        const texts = (selector) =>
          [...figure.shadowRoot.querySelectorAll(selector)].map((part) => part.textContent.trim());
        seen.push(`${texts(".stack li").length}: ${texts(".run, mark").join(" ")}`);
      }
      return seen;
    }, steps);
  assert.deepEqual(await trace("qipan-stones", [0, 1, 2, 3, 4, 5, 6, 7]), [
    "1: void solve(int n) {",
    "1: move(n);",
    "2: move(2 * n - 1); solve(n - 1);  // subproblem",
    ...[4, 8, 2, 7, 1].map((cell) => `2: move(${cell});`),
  ]);
  assert.deepEqual(await trace("qipan-knight", [1, 5, 6]), [
    "2: dfs(nr, nc, k + 1);",
    "6: dfs(nr, nc, k + 1);",
    "5: }  // backtrack",
  ]);
});

needing()("the boards above exercise the leg rule and long addition", () => {
  const count = (options) => BigInt(answer("knight", { ...options, count: true }));
  const hobbled = count({ ...OBSTACLES, hobble: true });
  assert.ok(0n < hobbled && hobbled < count(OBSTACLES));
  assert.ok(count({ rows: 100, cols: 100 }) > 2n ** 64n);
});
