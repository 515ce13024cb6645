// Compiles the Rust crates to wasm, and writes each with its bindings into build/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, runAlongside } from "./run.js";
import { WASM, wasmToolchain } from "./setup.js";

// Apart from the native build's folder, since the two may use different compilers.
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm-build");

/** The arguments of any cargo command on the wasm target, but for its profile. */
export const WASM_ARGUMENTS = ["--locked", "--lib", `--target=${WASM}`];

/** Its environment. */
export function wasmEnvironment() {
  // A panic names its source file. The project's own are relative, but those of libraries would hold the user's name.
  const cargoHome = resolve(process.env.CARGO_HOME ?? join(homedir(), ".cargo"));
  const rustupHome = resolve(process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"));
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, `--remap-path-prefix=${rustupHome}=rustup`];
  // Half the usual stack, which is ample, brings the data's addresses down from four bytes to three.
  flags.push("-Clink-arg=-zstack-size=524288");
  return { ...wasmToolchain(), CARGO_TARGET_DIR: target, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** What rustc uses by default, all of which the oldest supported browsers have. */
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** Binaryen's recipe for rebuilding control flow. `-Oz` is slower to run. */
const REBUILD = ["--flatten", "--rereloop", "-O2"];
/** More inlining gzips worse. The first kilobyte of memory is the far end of a stack that nothing recurses into. */
const PASSES = ["--one-caller-inline-max-function-size=40", "--low-memory-unused", ...REBUILD, ...REBUILD, "-O2"];

/** With no limit on the number of blocks. */
const ZOPFLI = { numiterations: 3, blocksplittingmax: 0 };

/** Each module's crate, and the folder that it and its bindings go to. */
const MODULES = [
  { crate: "qipan", profile: "wasm", folder: "build", flags: [] },
  {
    crate: "qipan",
    profile: "wasm-library",
    folder: "build/library",
    flags: ["--no-default-features", "--features=web"],
  },
  { crate: "qipan-gif", profile: "wasm", folder: "build", flags: [] },
];

/** It is loaded with the compiler, beside which its size does not count. */
const LAB = { crate: "qipan-lab", profile: "wasm", folder: "build", flags: [], isLoose: true };
const LESSONS = { crate: "qipan-lab", profile: "wasm-library", folder: "build/lessons", flags: ["--features=lessons"] };

/**
 * Optimises a module, and writes it beside itself as a script's text.
 * Gzip, then base64: a page on file:// cannot fetch, and the other order is a third larger.
 * @param {string} stem its path, without `_bg.wasm`
 */
async function pack(stem) {
  const module = `${stem}_bg.wasm`;
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  const optimiser = join(root, "node_modules/binaryen/bin/wasm-opt");
  await runAlongside(process.execPath, [optimiser, ...PASSES, ...features, module, "-o", module]);
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await gzipAsync(readFileSync(module), ZOPFLI)).toString("base64");
  writeFileSync(`${stem}_packed.ts`, `export const packed: string = "${packed}";\n`);
}

/**
 * @param {(typeof MODULES)[number] & { isLoose?: boolean }} module
 * @param {NodeJS.ProcessEnv} env
 */
async function buildModule({ crate, profile, folder, flags, isLoose }, env) {
  const name = crate.replace("-", "_");
  const command = ["rustc", "-p", crate, "--crate-type=cdylib", ...WASM_ARGUMENTS, `--profile=${profile}`, ...flags];
  await runAlongside("cargo", command, env);
  const compiled = join(target, WASM, profile, `${name}.wasm`);

  // The rest takes seconds, so it is skipped while neither the module nor the recipe has changed.
  const inputs = [compiled, join(root, "tools/wasm.js"), join(root, "tools/bindgen/src/main.rs")];
  const hash = createHash("sha256")
    .update(Buffer.concat(inputs.map((file) => readFileSync(file))))
    .digest("hex");
  const stem = join(root, folder, name);
  if (existsSync(`${stem}.sha256`) && readFileSync(`${stem}.sha256`, "utf8") === hash) return;

  await runAlongside("cargo", ["run", "--locked", "--quiet", "-p", "qipan-bindgen", "--", compiled, folder]);
  if (!isLoose) await pack(stem);
  writeFileSync(`${stem}.sha256`, hash);
}

/**
 * Side by side, since most of each one's time is on a single core.
 * @param {boolean} hasLab
 */
export async function buildWasm(hasLab) {
  const env = wasmEnvironment();
  await Promise.all([...MODULES, ...(hasLab ? [LAB, LESSONS] : [])].map((module) => buildModule(module, env)));
}
