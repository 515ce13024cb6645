// The lab's verdicts, against those of g++ and its sanitizers.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { QIPAN } from "../support/cli.js";
import { needing } from "../support/needs.js";
import { judged } from "../support/node-lab.js";
import { data } from "../support/pages.js";

/** What `qipan judge` makes of a program that g++ has built. */
function nativeRun(problem, source, flags) {
  const program = join(folderWith(), "program");
  const language = source.endsWith(".c") ? ["-xc", "-std=gnu11"] : ["-std=gnu++11"];
  if (spawnSync("g++", ["-w", ...language, ...flags, source, "-o", program]).status !== 0) {
    return { verdict: "compile-error", input: null };
  }
  const env = { ...process.env, LANGUAGE: "en" };
  return JSON.parse(spawnSync(QIPAN, ["judge", problem, "--json", "--seconds=5", "--", program], { env }).stdout);
}

const SANITIZED = [
  "-fsanitize=bounds,signed-integer-overflow,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
];

/** The verdict of a plain build, and the first input on which that or a sanitized one goes wrong. */
function nativeVerdict(problem, source) {
  const checked = nativeRun(problem, source, ["-D_GLIBCXX_ASSERTIONS", ...SANITIZED]);
  const input = checked.input ?? "";
  // A division by zero is undefined, so a plain build may have optimised it away.
  if (!/runtime error: (?!division)/.test(checked.message)) return `${checked.verdict} ${input}`;
  const { verdict } = nativeRun(problem, source, ["-D_GLIBCXX_ASSERTIONS"]);
  return `${verdict === "accepted" ? "risky" : verdict} ${input}`;
}

needing("g++")("programs in unlike styles get the verdicts of g++ and its sanitizers", async () => {
  const styles = join(root, "tests/data/styles");
  const [ours, theirs] = [{}, {}];
  for (const problem of readdirSync(styles).filter((name) => !name.endsWith(".md"))) {
    const names = readdirSync(join(styles, problem));
    const rows = await judged(
      problem,
      Object.fromEntries(names.map((name) => [name, data(`styles/${problem}/${name}`)])),
    );
    for (const name of names) {
      ours[`${problem}/${name}`] = `${rows[name].verdict} ${rows[name].input}`;
      theirs[`${problem}/${name}`] = nativeVerdict(problem, join(styles, problem, name));
    }
  }
  assert.deepEqual(ours, theirs);
  assert.ok(Object.keys(ours).length >= 40);
  assert.equal(new Set(Object.values(ours).map((found) => found.split(" ")[0])).size, 8, "every verdict occurs");
});
