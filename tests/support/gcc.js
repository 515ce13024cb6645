// The judge that the lab stands in for.

import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "./author.js";
import { QIPAN } from "./cli.js";

const JUDGE = ["-O2", "-std=c++14", "-DONLINE_JUDGE"];

/** These find what is undefined, and so may go either way. */
export const SANITIZED = [
  "-O0",
  "-D_GLIBCXX_ASSERTIONS",
  "-fsanitize=bounds,signed-integer-overflow,return,integer-divide-by-zero",
  "-fno-sanitize-recover=all",
];

let headers;

/** A folder with `bits/stdc++.h` precompiled, which takes seconds off each program. Other flags pass it by. */
function precompiled() {
  if (headers) return headers;
  headers = folderWith();
  mkdirSync(join(headers, "bits"));
  writeFileSync(join(headers, "all.h"), "#include <bits/stdc++.h>\n");
  writeFileSync(join(headers, "bits/stdc++.h"), "#include_next <bits/stdc++.h>\n");
  spawnSync("g++", [...JUDGE, "-xc++-header", "all.h", "-o", "bits/stdc++.h.gch"], { cwd: headers });
  return headers;
}

/** The path of a program that g++ has built, or none where it refuses. */
export function build(source, { isC = false, flags = [] } = {}) {
  const program = join(folderWith(), "program");
  const language = isC ? ["-xc", "-std=gnu11"] : ["-I", precompiled(), "-xc++"];
  const { status } = spawnSync("g++", [...JUDGE, ...flags, ...language, "-", "-o", program], { input: source });
  return status === 0 ? program : undefined;
}

/** What `qipan judge` makes of such a program. */
export function judge(problem, program, seconds = 5) {
  if (!program) return { verdict: "compile-error", input: null };
  const env = { ...process.env, LANGUAGE: "en" };
  return JSON.parse(
    spawnSync(QIPAN, ["judge", problem, "--json", `--seconds=${seconds}`, "--", program], { env }).stdout,
  );
}
