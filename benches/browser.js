// The page and the library in Chromium.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { FIGURE, launch, PAGE, watchWasm } from "../tests/support/browser.js";
import { find } from "../tools/programs.js";
import { root } from "../tools/run.js";
import { countInBigInt } from "./peers/count.js";
import { figure, median, table } from "./report.js";

const browser = await launch([], find("chromium"));
const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });

/**
 * @param {string} link
 * @param {string} [address]
 */
async function open(link, address = PAGE) {
  const page = await context.newPage();
  await page.addInitScript(watchWasm);
  await page.addInitScript((selector) => {
    addEventListener("DOMContentLoaded", async () => {
      await globalThis.qipan?.load();
      globalThis.figure = document.querySelector(selector);
      await globalThis.figure?.ready;
      globalThis.firstPicture = performance.now();
    });
  }, FIGURE);
  // A new tab is still starting up, which is not the page's time.
  await page.waitForTimeout(500);
  await page.goto(`${address}#${link}`);
  await page.waitForFunction(() => globalThis.firstPicture);
  return page;
}

const counting = await open("");
await counting.addScriptTag({ content: String(countInBigInt) });
const counts = await counting.evaluate(async () => {
  const q = await qipan.load();
  const ways = [
    () => q.knight({ rows: 1000, cols: 1000 }).count,
    () => countInBigInt(1000, true),
    () => countInBigInt(1000, false),
  ];
  if (new Set(ways.map((way) => way())).size !== 1) throw new Error("the counts differ");
  const time = (way) => {
    const start = performance.now();
    way();
    return performance.now() - start;
  };
  return Array.from({ length: 21 }, () => ways.map(time));
});
await counting.close();
const [ours, ...peers] = [0, 1, 2].map((way) => median(counts.map((times) => times[way])));
table(
  ["job", "peer", "qipan", "peer's time", "ratio"],
  ["BigInt, the same band of rows", "BigInt, the whole table"].map((name, at) => [
    "count 1,000 × 1,000",
    name,
    `${figure(ours)} ms`,
    `${figure(peers[at])} ms`,
    `${figure(peers[at] / ours)} ×`,
  ]),
);

writeFileSync(`${root}target/empty.html`, "<!doctype html><p>An empty page");
writeFileSync(`${root}target/engine.html`, '<!doctype html><script src="../dist/qipan.js"></script><p>No figure');
const starters = [PAGE, ...["engine", "empty"].map((name) => pathToFileURL(`${root}target/${name}.html`).href)];
const starts = starters.map(() => []);
for (let run = 0; run < 11; run++) {
  for (const [at, address] of starters.entries()) {
    const page = await open("", address);
    starts[at].push(await page.evaluate(() => globalThis.firstPicture));
    await page.close();
  }
}
const [first, engine, empty] = starts.map(median);
table(
  ["from the start of navigation to", "time", "ratio"],
  Object.entries({
    "an empty page": empty,
    "the solver loaded, with nothing drawn": engine,
    "the first picture": first,
  }).map(([name, time]) => [name, `${figure(time)} ms`, `${figure(time / empty)} ×`]),
);

const articles = [];
for (const count of [1, 200]) {
  const file = `${root}target/figures.html`;
  writeFileSync(
    file,
    `<!doctype html><script src="../dist/qipan.js"></script>${"<qipan-knight></qipan-knight>".repeat(count)}`,
  );
  const times = [];
  for (let run = 0; run < 7; run++) {
    const page = await open("", pathToFileURL(file).href);
    // Two frames on, so that the other figures have been laid out too.
    times.push(
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
    );
    await page.close();
  }
  articles.push(median(times));
}
console.log(`An article of 200 figures: ${figure(articles[1])} ms; of one: ${figure(articles[0])} ms`);
console.log(`dist/qipan.js: ${figure(gzipSync(readFileSync(`${root}dist/qipan.js`)).length / 1000)} kB gzipped`);

/** Runs in the page: does one thing each frame until it returns false, and measures the frames and tasks. */
async function watchFrames([kind, argument]) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  const { figure } = globalThis;
  const slider = kind === "drag" && figure.shadowRoot.querySelector(argument);
  const start = performance.now();
  const each = {
    drag: (frame) => {
      slider.value = Number(slider.min) + ((slider.max - slider.min) * frame) / 99;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      return frame < 99;
    },
    play: (frame) => {
      if (frame === 0) figure.play();
      return performance.now() - start < 3000;
    },
    check: () => !document.querySelector(".verdict"),
  }[kind];
  let frames = 0;
  while (each(frames++)) await new Promise(requestAnimationFrame);
  const seconds = (performance.now() - start) / 1000;
  await new Promise((resolve) => setTimeout(resolve, 200));
  return {
    rate: (frames - 1) / seconds,
    seconds,
    longest: Math.max(0, ...tasks),
    memory: globalThis.memories[0].buffer.byteLength,
  };
}

const big = "puzzle=knight&rows=1000&cols=1000";
const scenes = [
  ["drag n from 4 to 20", "puzzle=stones", "drag", "[type=range][name=n]"],
  ["drag n from 4 to 100", "n=100", "drag", "[type=range][name=n]"],
  ["drag the columns to 1,000, with 5 rows", "puzzle=knight", "drag", "[name=cols-scale]"],
  ["drag the columns to 1,000, with 1,000 rows", "puzzle=knight&rows=1000", "drag", "[name=cols-scale]"],
  ["the same in `count`", "puzzle=knight&rows=1000&view=count&step=last", "drag", "[name=cols-scale]"],
  ["scrub n = 100,000", "n=100000", "drag", ".scrubber"],
  ["scrub the routes of 1,000 × 1,000", big, "drag", ".scrubber"],
  ["scrub the search of 1,000 × 1,000", `${big}&view=search`, "drag", ".scrubber"],
  ["scrub the table of 20 × 30", "puzzle=knight&rows=20&cols=30&view=count", "drag", ".scrubber"],
  ["scrub the table of 1,000 × 1,000", `${big}&view=count`, "drag", ".scrubber"],
  ["play n = 7", "puzzle=stones", "play"],
  ["play n = 100", "n=100", "play"],
  ["play the search of 5 × 9", "puzzle=knight&view=search", "play"],
  ["play the routes of 1,000 × 1,000", big, "play"],
];
const rows = [];
const row = (name, { rate, longest, memory }) =>
  rows.push([
    name,
    String(Math.round(rate)),
    longest ? `${longest} ms` : "under 50 ms",
    `${Math.round(memory / 2 ** 20)} MB`,
  ]);
for (const [name, link, ...job] of scenes) {
  const page = await open(link);
  row(name, await page.evaluate(watchFrames, job));
  await page.close();
}
for (const limit of ["70000", "600000"]) {
  const page = await open(`puzzle=knight&cols=24&limit=${limit}&check=1`);
  const file = `${root}target/bench-routes.txt`;
  writeFileSync(
    file,
    execFileSync(`${root}target/release/qipan`, ["knight", "--cols", "24", "--limit", limit], { maxBuffer: 1 << 27 }),
  );
  const [measured] = await Promise.all([
    page.evaluate(watchFrames, ["check"]),
    page.setInputFiles("[type=file]", file),
  ]);
  row(`check ${figure(statSync(file).size / 1e6)} MB of routes, in ${figure(measured.seconds)} s`, measured);
  rmSync(file);
  await page.close();
}
table(["job", "frames a second", "longest task", "wasm memory"], rows);
console.log(`\nChromium ${browser.version()}`);
await browser.close();
