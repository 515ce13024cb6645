// Finds or installs what the build needs. It uses nothing from node_modules.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { cacheFolder, condaFolders } from "./places.js";
import { attempt, fail, output, root, run, which } from "./run.js";

export const WASM = "wasm32-unknown-unknown";

/** The version that conda-forge is asked for, and that the workflow pins. */
export const RUST = "1.96.0";

/** Installs the locked npm packages, unless they are there already. */
export function ensurePackages() {
  /** @param {string} file */
  const read = (file) => (existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), "utf8")) : {});
  const wanted = Object.entries(read("package.json").devDependencies);
  if (wanted.some(([name, version]) => read(`node_modules/${name}/package.json`).version !== version)) {
    const verb = existsSync(join(root, "package-lock.json")) ? "ci" : "install";
    // A `prepare` run inherits npm's flags, such as --global or --dry-run.
    run("npm", [verb, "--include=dev", "--ignore-scripts", "--no-global", "--no-dry-run", "--no-audit", "--no-fund"]);
  }
}

/**
 * The folders of a conda environment in the user's cache, which need not exist.
 * @param {string} name
 */
export function condaEnvironment(name) {
  return condaFolders(join(cacheFolder(), name));
}

/**
 * Makes that environment of some conda-forge packages, where micromamba is on PATH.
 * @param {string} name
 * @param {string[]} packages
 */
export function installFromConda(name, packages) {
  if (!which("micromamba")) return;
  const prefix = join(cacheFolder(), name);
  console.error(`qipan: installing ${packages.join(", ")} into ${prefix}`);
  attempt("micromamba", ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
}

/**
 * The environment in which cargo can build for wasm.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmToolchain() {
  if (!which("cargo")) fail("Rust is needed: install it from https://rustup.rs");
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM]))) return {};
  // rustup comes last, because it hangs where its server is out of reach.
  const { programs, libraries } = condaEnvironment(`rust-${RUST}`);
  const hasTarget = () => existsSync(join(libraries, "rustlib", WASM));
  if (!hasTarget()) installFromConda(`rust-${RUST}`, [`rust=${RUST}`, `rust-std-${WASM}=${RUST}`]);
  if (hasTarget()) return { PATH: [...programs, process.env.PATH].join(delimiter) };
  if (which("rustup") && attempt("rustup", ["target", "add", WASM])) return {};
  return fail(`Rust's ${WASM} target is needed: run "rustup target add ${WASM}", or put micromamba on PATH`);
}
