// Long runs in the page, beside g++ -O2 on the same machine.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launch, PAGE } from "../tests/support/browser.js";
import { find } from "../tools/programs.js";
import { root } from "../tools/run.js";
import { figure, median, table } from "./report.js";
import { timeRun } from "./run-in-page.js";

const PROGRAM = `${root}target/bench-program`;
const QIPAN = `${root}target/release/qipan`;
const QUEUE = "tests/data/verdicts/count-queue.cpp";
const RUNS = [
  [QUEUE, "18 18"],
  ["tests/data/verdicts/count-vector-path.cpp", "18 18"],
  ["tests/data/submissions/count-right.cpp", "18 18"],
  ["benches/heavy/knapsack.cpp", "2000"],
  ["benches/heavy/queens.cpp", "13"],
  ["benches/heavy/sort-and-map.cpp", "1500000"],
];

function timed(command, args, input) {
  const start = performance.now();
  const output = execFileSync(command, args, { input, encoding: "utf8" });
  return [performance.now() - start, output];
}

const compile = (file) => timed("g++", ["-O2", "-std=c++14", root + file, "-o", PROGRAM])[0];

const browser = await launch([], find("chromium"));
const page = await browser.newPage({ locale: "en-US" });
await page.goto(`${PAGE}#lab=1`);

const rows = [];
for (const [file, input] of RUNS) {
  compile(file);
  await page.locator(".cm-content").fill(readFileSync(root + file, "utf8"));
  await page.locator("[name=input]").fill(input);
  await page.locator("[name=expected]").fill(timed(PROGRAM, [], input)[1]);
  // The first run compiles it.
  await timeRun(page);
  const [ours, native] = [[], []];
  for (let round = 0; round < 5; round++) {
    ours.push(await timeRun(page));
    native.push(timed(PROGRAM, [], input)[0]);
  }
  rows.push([`\`${file.split("/").pop()}\` on \`${input}\``, median(ours), median(native)]);
}
const mean = rows.reduce((product, [, ours, native]) => (product * ours) / native, 1) ** (1 / rows.length);

await page.locator("#problem").selectOption("luogu-1644");
const [ours, native] = [[], []];
for (let round = 0; round < 5; round++) {
  await page.locator(".cm-content").fill(`${readFileSync(root + QUEUE, "utf8")}// ${round}`);
  ours.push(await timeRun(page));
  native.push(compile(QUEUE) + timed(QIPAN, ["judge", "luogu-1644", "--", PROGRAM])[0]);
}
rows.push(["compiling `count-queue.cpp`, and all its inputs", median(ours), median(native)]);

table(
  ["job", "qipan", "`g++ -O2`", "ratio"],
  rows.map(([job, ours, native]) => [job, `${figure(ours)} ms`, `${figure(native)} ms`, `${figure(ours / native)} ×`]),
);
console.log(`\nThe geometric mean of the first ${RUNS.length}: ${figure(mean)} ×`);
await browser.close();
