// The command line against its peers. Times are of whole processes, writing to the null device.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, statSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { root, run } from "../tools/run.js";
import { figure, median, table } from "./report.js";

const qipan = join(root, "target/release/qipan");
const sink = openSync(devNull, "w");

/** @param {string} options */
const command = (options) => [qipan, ...options.split(" ")];

/**
 * The median time of a command, by hyperfine, which adds less to a short run than Node's spawn does.
 * @param {string[]} line
 * @param {number} runs
 */
function milliseconds(line, runs) {
  const [file, quoted] = [join(scratch, "times.json"), line.map((word) => JSON.stringify(word)).join(" ")];
  execFileSync("hyperfine", ["-N", "--warmup=1", `--runs=${runs}`, `--export-json=${file}`, quoted], {
    stdio: "ignore",
  });
  return JSON.parse(readFileSync(file, "utf8")).results[0].median * 1000;
}

/**
 * Times the two by turns, once it has seen that they print the same.
 * @param {string} job
 * @param {string} name
 * @param {string[]} ours
 * @param {string[]} peer
 * @param {number} runs in each of three turns
 */
function race(job, name, ours, peer, runs) {
  const [mine, theirs] = [ours, peer].map(([program, ...args]) => execFileSync(program, args, { maxBuffer: 1 << 28 }));
  if (!mine.equals(theirs)) throw new Error(`${job}: ${name} prints something else`);
  const times = [0, 1, 2].map(() => [milliseconds(ours, 15), milliseconds(peer, runs)]);
  const [a, b] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
  return [job, name, `${figure(a)} ms`, `${figure(b)} ms`, `${figure(b / a)} ×`];
}

/** @param {string[]} line */
function peakMegabytes(line) {
  const { stderr } = spawnSync("time", ["-f", "%M", ...line], { stdio: ["ignore", sink, "pipe"], encoding: "utf8" });
  return `${figure(Number(stderr.trim().split("\n").at(-1)) / 1024)} MB`;
}

const scratch = mkdtempSync(join(tmpdir(), "qipan-bench-"));
run("g++", ["-O2", "benches/peers/plain.cpp", "-o", join(scratch, "plain")]);
run("gcc", ["-O2", "benches/peers/tuned.c", "-o", join(scratch, "tuned")]);
const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
const big = "knight --rows 1000 --cols 1000";
const list = command("knight --cols 24");
const races = [
  race("list 5 × 24", "`plain.cpp`", list, [join(scratch, "plain"), "5", "24"], 1),
  race("list 5 × 24", "`tuned.c`", list, [join(scratch, "tuned"), "5", "24"], 15),
  race(
    "count 1,000 × 1,000",
    "`count.py`",
    command(`${big} --count`),
    [python, join(root, "benches/peers/count.py"), "1000"],
    3,
  ),
];
table(["job", "peer", "qipan", "peer's time", "ratio"], races);

const checks = [70_000, 600_000].map((limit) => {
  const [file, options] = [join(scratch, `${limit}.txt`), `--cols 24 --limit ${limit}`];
  execFileSync(qipan, ["knight", ...options.split(" ")], { stdio: ["ignore", openSync(file, "w"), "inherit"] });
  return [`check ${figure(statSync(file).size / 1e6)} MB of routes`, [...command(`check knight ${options}`), file]];
});
const jobs = [
  ["list 5 × 24", list],
  ["list 100,000,000 routes of 5 × 60", command("knight --cols 60 --limit 100000000")],
  ["list 10 routes of 1,000 × 1,000", command(`${big} --limit 10`)],
  ["route 10^300 of 1,000 × 1,000", command(`${big} --nth 1${"0".repeat(300)}`)],
  ["search event 10^300 of 1,000 × 1,000", command(`${big} --view search --step 1${"0".repeat(300)}`)],
  ["search event 10 of 5 × 60", command("knight --cols 60 --view search --step 10")],
  ["search event 10^18 of 5 × 60", command(`knight --cols 60 --view search --step 1${"0".repeat(18)}`)],
  ["last row of n = 100,000", command("stones --n 100000 --step last")],
  ["draw all 500 steps of n = 500", command("draw stones --n 500 --method tait --step all -o -")],
  ...checks,
];
const measure = ([job, line]) => [job, `${figure(milliseconds(line, 5))} ms`, peakMegabytes(line)];
table(["job", "time", "peak memory"], jobs.map(measure));
rmSync(scratch, { recursive: true });
