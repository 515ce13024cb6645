// `npm run bench [native|browser]`: prints the tables of docs/performance.md.

import { cpus } from "node:os";
import { run } from "../tools/run.js";
import { ensureChromium, ensureProgram } from "../tools/setup.js";

await import("../tools/build.js");
ensureProgram("g++");
ensureProgram("python3");
ensureProgram("time", { apt: "time", conda: "time" });
ensureProgram("hyperfine", { apt: "hyperfine", conda: "hyperfine" });
await ensureChromium();
run("cargo", ["build", "--release", "--locked"]);
console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const part of ["native", "browser"]) if ((process.argv[2] ?? part) === part) await import(`./${part}.js`);
