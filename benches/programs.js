// Judging programs in the page, beside g++ on the same machine.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, PAGE } from "../tests/support/browser.js";
import { fileOf, LONG, tableOf } from "../tests/support/lab.js";
import { find } from "../tools/programs.js";
import { root } from "../tools/run.js";
import { figure, median, table } from "./report.js";

const SOURCE = `${root}tests/data/submissions/stones-right.cpp`;
const CLASS = Number(process.env.CLASS ?? 30);

const browser = await launch([], find("chromium"));
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en-US" });
await page.goto(`${PAGE}#problem=luogu-1259&check=1`);
await page.locator("#output").fill(readFileSync(SOURCE, "utf8"));

/** Runs in the page: the milliseconds from Run to the verdict. */
async function run() {
  const start = performance.now();
  document.querySelector(".checker .primary").click();
  await new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector(".verdict.accepted") && resolve(observer.disconnect()),
    );
    observer.observe(document.body, { childList: true, subtree: true });
  });
  return performance.now() - start;
}

function compileNatively() {
  const start = performance.now();
  execFileSync("g++", ["-O0", SOURCE, "-o", `${root}target/bench-program`]);
  return performance.now() - start;
}

const cold = await page.evaluate(run);
const [ours, native] = [[], []];
for (let round = 0; round < 7; round++) {
  ours.push(await page.evaluate(run));
  await page.locator(".working").waitFor({ state: "hidden", ...LONG });
  native.push(compileNatively());
}

/** The resident memory of the page's process, in megabytes. */
async function resident() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1000;
}

const memory = [];
const sampling = setInterval(async () => memory.push(await resident()), 1000);
const start = performance.now();
await tableOf(
  page,
  Array.from({ length: CLASS }, (_, pupil) => fileOf(`${pupil}.cpp`, readFileSync(SOURCE))),
);
const whole = performance.now() - start;
clearInterval(sampling);

const peer = median(native);
const row = (job, time, peerTime) => [
  job,
  `${figure(time)} ms`,
  `${figure(peerTime)} ms`,
  `${figure(time / peerTime)} ×`,
];
table(
  ["job", "qipan", "`g++ -O0` compiling it", "ratio"],
  [
    row("from Run to the verdict", median(ours), peer),
    row(`${CLASS} such programs`, whole, CLASS * peer),
    row("the first Run, from disk", cold, peer),
  ],
);
const thirds = [0, 1, 2].map((third) =>
  Math.max(...memory.slice((third * memory.length) / 3, ((third + 1) * memory.length) / 3)),
);
console.log(`\nPeak resident memory in each third of the class: ${thirds.map(figure).join(", ")} MB`);
const folder = `${root}dist/compiler/`;
const sent = readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(folder + name)).length, 0);
console.log(`dist/compiler/: ${figure(sent / 1e6)} MB gzipped`);
await browser.close();
