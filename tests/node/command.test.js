// `qipan judge`, on commands of a shell.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { folderWith } from "../support/author.js";
import { QIPAN } from "../support/cli.js";
import { needing } from "../support/needs.js";

const test = needing("sh");
const env = { ...process.env, LANGUAGE: "en", QIPAN };

function judge(problem, script, ...flags) {
  const { status, stdout, stderr } = spawnSync(
    QIPAN,
    ["judge", problem, "--json", ...flags, "--", "sh", "-c", script],
    { env, encoding: "utf8" },
  );
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

test("each verdict has its exit code, its input and its line", () => {
  const stones = '"$QIPAN" stones';
  for (const [problem, script, expected, words] of [
    ["luogu-1259", stones, "0,accepted,,", /All 97 inputs/],
    ["stones-moves", `${stones} --format moves --method shortest`, "0,valid,5,", /right up to n = 4/],
    ["ybt-1327", stones, "2,format,4,1", /step 0:/],
    ["luogu-1259", `${stones}; echo '$ '`, "2,format,4,7", /no line such as/],
    ["luogu-1259", `read n; echo $n; ${stones} --n $n`, "2,format,4,1", /1 more line/],
    ["luogu-1259", `${stones} | head -n 12`, "1,wrong,8,", /right up to n = 7/],
    ["luogu-1644", 'read n m; echo $m $n | "$QIPAN" knight --problem luogu-1644', "1,wrong,1 6,1", /swapped/],
    ["ybt-5.5", "true", "1,wrong,,", /without printing an answer/],
    ["luogu-1644", "echo 0; echo oops >&2; exit 7", "1,crashed,1 1,", /exit code 7.*oops/],
    ["luogu-1644", "yes", "1,crashed,1 1,", /over 1 MB/],
  ]) {
    const { status, verdict, input, output_line: line, message } = judge(problem, script);
    assert.equal([status, verdict, input, line].join(), expected, message);
    assert.match(message, words);
  }
});

test("a bad problem, limit or command is a failure, and the command's flags are its own", () => {
  assert.match(judge("luogu-1", "true").stderr, /problem: expected one of/);
  assert.deepEqual([judge("luogu-1", "true").status, judge("ybt-5.5", "true", "--seconds=0").status], [3, 3]);
  const missing = spawnSync(QIPAN, ["judge", "ybt-5.5", "--", "no-such-program", "--lang", "zh"], {
    env,
    encoding: "utf8",
  });
  assert.deepEqual([missing.status, missing.stderr.slice(0, 33)], [3, "qipan: cannot run no-such-program"]);
});

/** A script whose child goes on writing to a file, and a way to see that it has stopped. */
function ticking() {
  const file = join(folderWith(), "ticks");
  const assertStopped = async () => {
    const ticks = readFileSync(file, "utf8");
    await sleep(400);
    assert.equal(readFileSync(file, "utf8"), ticks);
  };
  return { file, assertStopped, script: `(while :; do echo >> '${file}'; sleep 0.05; done) & wait` };
}

test("the time limit ends the program's children too", async () => {
  const { script, assertStopped } = ticking();
  assert.equal(judge("ybt-5.5", script, "--seconds=1").verdict, "too-slow");
  await assertStopped();
});

test("so does Ctrl+C", async () => {
  const { file, script, assertStopped } = ticking();
  const judging = spawn(QIPAN, ["judge", "ybt-5.5", "--seconds=100", "--", "sh", "-c", script]);
  while (!existsSync(file)) await sleep(20);
  judging.kill("SIGINT");
  assert.deepEqual(await once(judging, "exit"), [3, null]);
  await assertStopped();
});
