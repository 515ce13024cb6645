// `npm test`: every check, with all the set-up that it needs.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run, runPackage } from "./run.js";
import { ensureChromium, ensureFirefox, ensureProgram, PROGRAMS, WASM } from "./setup.js";
import { wasmEnvironment } from "./wasm.js";

await import("./build.js");

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run(
  "cargo",
  ["clippy", "--locked", "-p", "qipan", "-p", "qipan-gif", "--lib", `--target=${WASM}`, "--", "-D", "warnings"],
  wasmEnvironment(),
);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
run("cargo", ["test", "--locked"], { INSTA_UPDATE: "no" });

await ensureChromium();
ensureFirefox();
// Installed here, since two test files at once would fight over the package manager.
for (const program of Object.keys(PROGRAMS)) ensureProgram(program);
const files = readdirSync(join(root, "tests/node")).map((name) => `tests/node/${name}`);
const QIPAN = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/qipan");
// The docs' commands build dist/ again, so nothing may read it meanwhile.
const docs = "tests/node/docs.test.js";
for (const batch of [files.filter((file) => file !== docs), [docs]]) {
  run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", ...batch], { QIPAN });
}
