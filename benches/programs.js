// Judging programs in the page, beside g++ on the same machine.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, PAGE } from "../tests/support/browser.js";
import { fileOf, tableOf } from "../tests/support/lab.js";
import { goTo, runInput, runProgram, stepThrough } from "../tests/support/stepping.js";
import { find } from "../tools/programs.js";
import { root } from "../tools/run.js";
import { figure, median, table } from "./report.js";
import { timeRun } from "./run-in-page.js";

const SOURCE = `${root}tests/data/submissions/stones-right.cpp`;
const CLASS = Number(process.env.CLASS ?? 30);

const browser = await launch([], find("chromium"));
const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, locale: "en-US" });
await page.goto(`${PAGE}#lab=1&problem=luogu-1259`);
await page.locator(".cm-content").fill(readFileSync(SOURCE, "utf8"));

function compileNatively() {
  const start = performance.now();
  execFileSync("g++", ["-O2", SOURCE, "-o", `${root}target/bench-program`]);
  return performance.now() - start;
}

const cold = await timeRun(page);
const [ours, native] = [[], []];
for (let round = 0; round < 7; round++) {
  // A program that has not changed is not compiled again.
  await page.locator(".cm-content").fill(`${readFileSync(SOURCE, "utf8")}// ${round}`);
  ours.push(await timeRun(page));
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
  Array.from({ length: CLASS }, (_, pupil) => fileOf(`${pupil}.cpp`, `${readFileSync(SOURCE)}// pupil ${pupil}`)),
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
  ["job", "qipan", "`g++ -O2` compiling it", "ratio"],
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

/** Runs in the page: the milliseconds that each step takes to be fetched, drawn and laid out. */
async function timeSteps(steps) {
  const times = [];
  for (const step of steps) {
    const start = performance.now();
    await globalThis.goTo(step);
    await document.querySelector(".picture :is(qipan-stones, qipan-knight)").updateComplete;
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

/** Opens a run, and returns its number of steps and the milliseconds that judging it takes. */
async function openRun(problem, name, input) {
  await page.keyboard.press("Escape");
  await page.locator("#problem").selectOption(problem);
  await runProgram(page, readFileSync(`${root}tests/data/submissions/${name}`, "utf8"));
  const start = performance.now();
  // Two spaces make it an input that has not been tried.
  await runInput(page, input.replace(" ", "  "));
  const whole = performance.now() - start;
  await stepThrough(page);
  return [Number(await page.locator(".scrubber").getAttribute("max")), whole];
}

await page.addScriptTag({ content: String(goTo) });
await page.getByRole("button", { name: "Close", exact: true }).click();
const stepping = [];
const summary = (job, times) => stepping.push([job, `${figure(median(times))} ms`, `${figure(Math.max(...times))} ms`]);
for (const [problem, name, input] of [
  ["luogu-1259", "stones-right.cpp", "100"],
  ["luogu-1644", "count-right.cpp", "7 10"],
]) {
  const [steps] = await openRun(problem, name, input);
  const scattered = Array.from({ length: 60 }, (_, at) => Math.round((steps * (1 + ((at * 37) % 60))) / 60));
  summary(`any of the ${steps} steps of \`${name}\` on \`${input}\``, await page.evaluate(timeSteps, scattered));
}
const [steps, judging] = await openRun("luogu-1644", "count-right.cpp", "18 18");
const [far, beside] = [[], []];
for (let round = 0; round < 5; round++) {
  const around = [0, 1, 2, 1, 0, -1, -2].map((offset) => 1e8 + offset);
  const [, there, ...near] = await page.evaluate(timeSteps, [1, ...around]);
  far.push(there);
  beside.push(...near);
}
summary(`step 100,000,000 of the ${steps} on \`18 18\``, far);
summary("the steps beside it", beside);
table(["going to", "median", "longest"], stepping);
console.log(
  `\nThe whole judged run on 18 18: ${figure(judging)} ms; step 100,000,000 takes ${figure(median(far) / judging)} × that`,
);

const folder = `${root}dist/compiler/`;
const sent = readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(folder + name)).length, 0);
console.log(`dist/compiler/: ${figure(sent / 1e6)} MB gzipped`);
console.log(`dist/compiler/lab.js: ${figure(gzipSync(readFileSync(`${folder}lab.js`)).length / 1e3)} kB gzipped`);
await browser.close();
