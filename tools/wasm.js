// Compiles the Rust crates to wasm, and writes each with its bindings into build/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { root, run, runPackage } from "./run.js";
import { WASM, wasmToolchain } from "./setup.js";

// Apart from the native build's folder, since the two may use different compilers.
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm-build");

/** The arguments of any cargo command on the wasm target. */
export const WASM_ARGUMENTS = ["--locked", "--lib", `--target=${WASM}`, "--profile=wasm"];

/** Its environment. */
export function wasmEnvironment() {
  // A panic names its source file. The project's own are relative, but those of libraries would hold the user's name.
  const cargoHome = resolve(process.env.CARGO_HOME ?? join(homedir(), ".cargo"));
  const rustupHome = resolve(process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"));
  const flags = [`--remap-path-prefix=${cargoHome}=cargo`, `--remap-path-prefix=${rustupHome}=rustup`];
  return { ...wasmToolchain(), CARGO_TARGET_DIR: target, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

/** What rustc uses by default, all of which the oldest supported browsers have. */
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** Binaryen's recipe for rebuilding control flow. `-Oz` is slower to run and gzips no smaller. */
const PASSES = ["--flatten", "--rereloop", "-O2", "-O2"];

/** The exports that only the page and the build call. Elements and the library get a module without them. */
const PAGE_EXPORTS = [
  "attributes",
  "publicTypes",
  "readLink",
  "statements",
  "namesake",
  "faultyExample",
  "store_held",
  "store_lendReplay",
  "viewer_naturalSize",
  "viewer_paint",
];

/** @param {string} name */
const moduleOf = (name) => join(root, "build", `${name}_bg.wasm`);

/**
 * Runs wasm-opt on one module in build/, and writes the result as the module `name` and as a script's text.
 * Gzip, then base64: a page on file:// cannot fetch, and the other order is a third larger.
 * @param {string} source
 * @param {string[]} passes
 * @param {string} name
 */
async function pack(source, passes, name) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen/bin/wasm-opt", [...passes, ...features, moduleOf(source), "-o", moduleOf(name)]);
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await gzipAsync(readFileSync(moduleOf(name)), { numiterations: 3 })).toString("base64");
  writeFileSync(join(root, "build", `${name}_packed.ts`), `export const packed: string = "${packed}";\n`);
}

export async function buildWasm() {
  const env = wasmEnvironment();
  for (const crate of ["qipan", "qipan-gif"]) {
    const name = crate.replace("-", "_");
    run("cargo", ["rustc", "-p", crate, "--crate-type=cdylib", ...WASM_ARGUMENTS], env);
    const compiled = join(target, WASM, "wasm", `${name}.wasm`);

    // The rest takes seconds, so it is skipped while neither the module nor the recipe has changed.
    const inputs = [compiled, join(root, "tools/wasm.js"), join(root, "tools/bindgen/src/main.rs")];
    const hash = createHash("sha256")
      .update(Buffer.concat(inputs.map((file) => readFileSync(file))))
      .digest("hex");
    const stamp = join(root, "build", `${name}.sha256`);
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;

    run("cargo", ["run", "--locked", "--quiet", "-p", "qipan-bindgen", "--", compiled, "build"]);
    await pack(name, PASSES, name);
    if (crate === "qipan") {
      const removals = PAGE_EXPORTS.map((unused) => `--remove-exports=${unused}`);
      await pack(name, [...removals, "--remove-unused-module-elements"], "qipan_library");
    }
    writeFileSync(stamp, hash);
  }
}
