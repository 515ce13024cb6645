// `npm test`: every check, with all the set-up that it needs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { FOR_TESTS, find } from "./programs.js";
import { fail, root, run, runPackage } from "./run.js";
import { WASM_ARGUMENTS, wasmEnvironment } from "./wasm.js";

// Before the installer starts, since both may use micromamba.
const wasm = wasmEnvironment();
const installing = once(spawn(process.execPath, [join(root, "tools/install.js")], { stdio: ["ignore", 1, 2] }), "exit");

await import("./build.js");

const DENY_WARNINGS = ["--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...DENY_WARNINGS]);
run(
  "cargo",
  [
    "clippy",
    "-p",
    "qipan",
    "-p",
    "qipan-gif",
    "-p",
    "qipan-lab",
    ...WASM_ARGUMENTS,
    "--profile=wasm",
    ...DENY_WARNINGS,
  ],
  wasm,
);
run(
  "cargo",
  ["clippy", "-p", "qipan-lab", "--features=lessons", ...WASM_ARGUMENTS, "--profile=wasm", ...DENY_WARNINGS],
  wasm,
);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
run("cargo", ["test", "--locked", "-p", "qipan", "-p", "qipan-lab"], { INSTA_UPDATE: "no" });

await installing;
const missing = FOR_TESTS.filter((program) => !find(program));
if (missing.length > 0 && process.env.CI === "true") fail(`CI skips no test, and lacks ${missing.join(", ")}`);
if (missing.includes("chromium") && missing.includes("firefox")) {
  fail("the tests need a browser: install Chrome, Edge, Chromium or Firefox, or set CHROMIUM or FIREFOX to its path");
}

const files = readdirSync(join(root, "tests/node")).map((name) => `tests/node/${name}`);
// The docs' commands build dist/ again, so nothing may read it meanwhile.
const docs = "tests/node/docs.test.js";
for (const batch of [files.filter((file) => file !== docs), [docs]]) {
  run(process.execPath, ["--test", "--test-concurrency=2", "--test-reporter=spec", ...batch]);
}
if (missing.length > 0)
  console.log(`\nThe tests marked "# needs" above were skipped, for lack of ${missing.join(", ")}.`);
