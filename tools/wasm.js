// Compiles the Rust crates to wasm, and writes each with its bindings into build/.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { root, run, runPackage } from "./run.js";
import { WASM, wasmToolchain } from "./setup.js";

// Apart from the native build's folder, since the two may use different compilers.
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm-build");
const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];

/** The environment for any cargo command on the wasm target. */
export function wasmEnvironment() {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Panic messages would otherwise carry this machine's paths.
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${join(cargoHome, "registry", "src")}=crates`];
  return { ...wasmToolchain(), CARGO_TARGET_DIR: target, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
}

export function buildWasm() {
  const env = wasmEnvironment();
  for (const crate of ["qipan", "qipan-gif"]) {
    const name = crate.replace("-", "_");
    run(
      "cargo",
      ["rustc", "--locked", "-p", crate, "--lib", "--crate-type=cdylib", `--target=${WASM}`, "--profile=wasm"],
      env,
    );
    const compiled = join(target, WASM, "wasm", `${name}.wasm`);
    const [bound, stamp] = [join(root, "build", `${name}_bg.wasm`), join(root, "build", `${name}.sha256`)];
    const hash = createHash("sha256")
      .update(readFileSync(compiled))
      .update(readFileSync(import.meta.filename))
      .digest("hex");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;
    run("cargo", ["run", "--locked", "--quiet", "-p", "qipan-bindgen", "--", compiled, "build"]);
    runPackage("binaryen/bin/wasm-opt", [
      "-Os",
      ...FEATURES.map((feature) => `--enable-${feature}`),
      bound,
      "-o",
      bound,
    ]);
    // Gzip, then base64: a page on file:// cannot fetch, and the other order is a third larger.
    const packed = gzipSync(readFileSync(bound), { level: 9 }).toString("base64");
    writeFileSync(join(root, "build", `${name}_packed.ts`), `export const packed: string = "${packed}";\n`);
    writeFileSync(stamp, hash);
  }
}
