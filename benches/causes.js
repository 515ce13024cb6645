// What finding a cause adds to a verdict, against compiling the same program.

import { readdirSync, readFileSync } from "node:fs";
import { LabWorker } from "../build/qipan_lab.js";
import { host, NodeLab } from "../tests/support/node-lab.js";
import { root } from "../tools/run.js";
import { figure, median, table } from "./report.js";

const FOLDERS = [
  ["luogu-1259", "tests/data/causes", "stones"],
  ["luogu-1644", "tests/data/causes", "count"],
  ["luogu-1002", "src/problems/pawn/mistakes", ""],
  ["luogu-1605", "src/problems/maze/mistakes", ""],
  ["ybt-1219", "src/problems/tour/mistakes", ""],
  ["luogu-1443", "src/problems/jumps/mistakes", ""],
];

async function timed(worker, job) {
  const start = performance.now();
  await worker.serve(JSON.stringify(job));
  return performance.now() - start;
}

/** The times of compiling and of the cause, or none where the answer is not wrong. */
async function timesOf(problem, text) {
  const { store, worker } = new NodeLab(problem);
  store.send(JSON.stringify({ receive: ["a.cpp", text] }));
  const jobs = [];
  const verdict = () => JSON.parse(store.snapshot("en")).results.overall?.result.verdict;
  while (!verdict()) {
    jobs.push(JSON.parse(store.job()));
    store.reply(store.serial(), await worker.serve(store.job()));
  }
  if (verdict() !== "wrong") return undefined;
  const [fresh, { source, work }] = [new LabWorker(host), jobs.at(-1)];
  const compiling = await timed(fresh, jobs[0]);
  const judging = (isTelling) => timed(fresh, { source, work: { Judge: [work.Judge[0], isTelling] } });
  await judging(false);
  const plain = await judging(false);
  const finding = (await judging(true)) - plain;
  fresh.free();
  return { compiling, finding, ratio: finding / compiling };
}

const all = [];
for (const [problem, folder, start] of FOLDERS)
  for (const name of readdirSync(root + folder).filter((name) => name.startsWith(start))) {
    const times = await timesOf(problem, readFileSync(`${root}${folder}/${name}`, "utf8"));
    if (times) all.push({ name: `${problem}, ${name}`, ...times });
  }
const worst = all.toSorted((one, other) => other.ratio - one.ratio)[0];
const middle = (key) => median(all.map((one) => one[key]));
table(
  ["wrong program", "finding the cause", "compiling", "ratio"],
  [
    [`the median of ${all.length}`, ...["finding", "compiling", "ratio"].map(middle)],
    [`the worst: ${worst.name}`, worst.finding, worst.compiling, worst.ratio],
  ].map(([name, finding, compiling, ratio]) => [
    name,
    `${figure(finding)} ms`,
    `${figure(compiling)} ms`,
    `${figure(ratio)} ×`,
  ]),
);
