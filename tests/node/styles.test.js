// The lab's verdicts, against those of g++ and its sanitizers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { build, judge, SANITIZED } from "../support/gcc.js";
import { needing } from "../support/needs.js";
import { judged } from "../support/node-lab.js";
import { data } from "../support/pages.js";

const nativeRun = (problem, file, flags) =>
  judge(problem, build(readFileSync(file), { isC: file.endsWith(".c"), flags }));

/** The verdict of a plain build, and the first input on which that or a sanitized one goes wrong. */
function nativeVerdict(problem, source) {
  const checked = nativeRun(problem, source, SANITIZED);
  const input = checked.input ?? "";
  // A division by zero is undefined, so a plain build may have optimised it away.
  if (!/runtime error: (?!division)/.test(checked.message)) return `${checked.verdict} ${input}`;
  const { verdict } = nativeRun(problem, source, ["-O0", "-D_GLIBCXX_ASSERTIONS"]);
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
  // It uses gets, which only an older judge has.
  assert.equal(theirs["luogu-1259/bare-main.cpp"], "compile-error ");
  assert.deepEqual(ours, { ...theirs, "luogu-1259/bare-main.cpp": "risky " });
  assert.ok(Object.keys(ours).length >= 40);
  assert.equal(new Set(Object.values(ours).map((found) => found.split(" ")[0])).size, 8, "every verdict occurs");
});
