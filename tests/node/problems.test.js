// Each problem's folder: its model solution is accepted, and each of its usual mistakes is caught.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { cli } from "../support/cli.js";
import { build, judge, SANITIZED } from "../support/gcc.js";
import { needing } from "../support/needs.js";
import { judged, NodeLab } from "../support/node-lab.js";

const MAX_STEPS = Number(
  readFileSync(join(root, "lab/src/trace/execution.rs"), "utf8")
    .match(/MAX_STEPS: i32 = ([\d_]+)/)[1]
    .replaceAll("_", ""),
);
const PROBLEMS = join(root, "src/problems");
const read = (...parts) => readFileSync(join(PROBLEMS, ...parts), "utf8");
const folders = readdirSync(PROBLEMS).filter((folder) => existsSync(join(PROBLEMS, folder, "model.cpp")));

test("the folders are found", () => assert.ok(folders.includes("pawn")));

for (const folder of folders) {
  const [, problem] = read(folder, "mod.rs").match(/name: "(.+?)",\s+topic/);
  const names = readdirSync(join(PROBLEMS, folder, "mistakes"));
  const mistakes = Object.fromEntries(names.map((name) => [name, read(folder, "mistakes", name)]));
  /** The second line of a mistake has its verdict in the lab, and some words of the message. */
  const expectedOf = (source) => source.match(/^.*\n\/\/ ([a-z-]+): (.+)/).slice(1);

  test(`${problem}: the lab accepts the model, and tells each mistake`, async () => {
    const rows = await judged(problem, { ...mistakes, "model.cpp": read(folder, "model.cpp") });
    assert.equal(rows["model.cpp"].verdict, "accepted", rows["model.cpp"].message);
    for (const [name, source] of Object.entries(mistakes)) {
      const [[verdict, words], row] = [expectedOf(source), rows[name]];
      assert.deepEqual([row.verdict, row.message.includes(words)], [verdict, true], `${name}: ${row.message}`);
    }
  });

  test(`${problem}: the limit on steps is at least five times the model's`, async () => {
    const lab = new NodeLab(problem);
    const { results } = await lab.send({ edit: read(folder, "model.cpp") }, "run");
    for (const [input] of results.tests.slice(-4)) {
      const [{ steps }] = JSON.parse(await lab.worker.examine(JSON.stringify({ problem, input, expected: "" })));
      assert.ok(steps > 0 && 5 * steps <= MAX_STEPS, `${input}: ${steps}`);
    }
  });

  needing("g++")(`${problem}: qipan judge accepts the model, and no mistake, even on 20 tests`, () => {
    const twenty = folderWith({ "config.yaml": "ignore_spacing: true" });
    cli(["tests", problem, "--most=20", "-o", twenty]);
    assert.equal(judge(problem, build(read(folder, "model.cpp")), 60).verdict, "accepted");
    for (const [name, source] of Object.entries(mistakes)) {
      const [inLab] = expectedOf(source);
      // An overrun may go either way, but not under the sanitizers, where it is a crash.
      const [program, seconds] = [build(source, { flags: SANITIZED }), inLab === "too-slow" ? 1 : 60];
      const { verdict } = judge(problem, program, seconds);
      assert.ok([inLab, "crashed"].includes(verdict), `${name}: ${verdict}`);
      if (inLab !== "format") assert.notEqual(judge(twenty, program, seconds).verdict, "accepted", name);
    }
  });
}
