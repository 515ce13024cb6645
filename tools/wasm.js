// Compiles the Rust crates to wasm, and writes each with its bindings into build/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { root, run, runPackage } from "./run.js";
import { WASM, wasmToolchain } from "./setup.js";

// Apart from the native build's folder, since the two may use different compilers.
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm-build");
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

const PASSES = ["--low-memory-unused", "--zero-filled-memory", "--flatten", "--rereloop", "-Oz", "-Oz"];

/** The files that decide what becomes of a compiled module. */
const RECIPE = [
  "tools/wasm.js",
  "tools/pack.js",
  "tools/bindgen/src/trim.rs",
  "tools/bindgen/src/data.rs",
  "www/streams.ts",
];

/** The environment for any cargo command on the wasm target. */
export function wasmEnvironment() {
  return { ...wasmToolchain(), CARGO_TARGET_DIR: target, RUSTFLAGS: "-Ctarget-feature=+simd128" };
}

export async function buildWasm() {
  const env = wasmEnvironment();
  for (const crate of ["qipan", "qipan-gif"]) {
    const name = crate.replace("-", "_");
    run(
      "cargo",
      [
        "rustc",
        "--locked",
        "-p",
        crate,
        "--lib",
        "--crate-type=cdylib",
        `--target=${WASM}`,
        "--profile=wasm",
        "--",
        "-Clink-arg=--no-merge-data-segments",
      ],
      env,
    );
    const compiled = join(target, WASM, "wasm", `${name}.wasm`);
    const [bound, stamp] = [join(root, "build", `${name}_bg.wasm`), join(root, "build", `${name}.sha256`)];
    const inputs = [compiled, ...RECIPE.map((file) => join(root, file))].map((file) => readFileSync(file));
    const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    run("cargo", ["run", "--locked", "--quiet", "-p", "qipan-bindgen", "--", compiled, "build"]);
    runPackage("binaryen/bin/wasm-opt", [
      ...PASSES,
      ...FEATURES.map((feature) => `--enable-${feature}`),
      bound,
      "-o",
      bound,
    ]);
    const packed = await (await import("./pack.js")).pack(readFileSync(bound));
    writeFileSync(join(root, "build", `${name}_packed.ts`), `export const packed: string = "${packed}";\n`);
    writeFileSync(stamp, hash);
  }
}
