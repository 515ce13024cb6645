// `npm run bench [native|browser|programs|network|heavy|limit|causes]`: prints the tables of docs/performance.md.

import { cpus } from "node:os";
import { find, install } from "../tools/programs.js";
import { fail, run } from "../tools/run.js";

await import("../tools/build.js");
const PROGRAMS = ["g++", "python3", "time", "hyperfine", "chromium"];
install(PROGRAMS);
for (const program of PROGRAMS) if (!find(program)) fail(`the benchmarks need ${program}`);
run("cargo", ["build", "--release", "--locked"]);
console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const part of ["native", "browser", "programs", "network", "heavy", "limit", "causes"])
  if ((process.argv[2] ?? part) === part) await import(`./${part}.js`);
