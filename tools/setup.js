// Finds or installs what the build and the tests need. It uses nothing from node_modules.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run, which } from "./run.js";

export const WASM = "wasm32-unknown-unknown";
const RUST = "1.96.0";
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "qipan");

/**
 * The programs that the tests run, and the packages that hold them.
 * @type {Record<string, { apt?: string, conda: string }>}
 */
export const PROGRAMS = {
  "g++": { apt: "g++", conda: "gxx" },
  javac: { apt: "default-jdk-headless", conda: "openjdk" },
  python3: { apt: "python3", conda: "python" },
  mkdocs: { apt: "mkdocs", conda: "mkdocs" },
  mdbook: { conda: "mdbook" },
  actionlint: { conda: "actionlint" },
};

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
 * The folder of programs of some conda-forge packages in the user's cache; none without micromamba.
 * @param {string} name
 * @param {string[]} packages
 * @param {string} proof a file of the last package
 */
function fromConda(name, packages, proof) {
  const prefix = join(cache, name);
  if (!existsSync(join(prefix, proof)) && which("micromamba")) {
    console.error(`qipan: installing ${packages.join(", ")} into ${prefix}`);
    attempt("micromamba", ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
  }
  return existsSync(join(prefix, proof)) ? join(prefix, "bin") : undefined;
}

/**
 * Installs Debian packages, where this is root on a system with apt.
 * @param {string[]} packages
 */
function fromApt(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  attempt("apt-get", ["update", "-qq"]);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    DEBIAN_FRONTEND: "noninteractive",
  });
}

/**
 * The environment in which cargo can build for wasm.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmToolchain() {
  if (!which("cargo")) fail("Rust is needed: install it from https://rustup.rs");
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM]))) return {};
  // rustup comes last, because it hangs where its server is out of reach.
  const bin = fromConda(`rust-${RUST}`, [`rust=${RUST}`, `rust-std-${WASM}=${RUST}`], `lib/rustlib/${WASM}`);
  if (bin) return { PATH: bin + delimiter + process.env.PATH };
  if (which("rustup") && attempt("rustup", ["target", "add", WASM])) return {};
  return fail(`Rust's ${WASM} target is needed: run "rustup target add ${WASM}", or put micromamba on PATH`);
}

/**
 * Makes a program available on PATH, from Debian or else from conda-forge.
 * @param {string} program
 * @param {{ apt?: string, conda: string }} [source]
 */
export function ensureProgram(program, { apt, conda } = PROGRAMS[program]) {
  if (!which(program) && apt) fromApt([apt]);
  if (which(program)) return;
  const bin = fromConda(conda, [conda], `bin/${program}`);
  if (!bin) fail(`the tests need ${program}, and could not install it: put it, or micromamba, on PATH`);
  process.env.PATH += delimiter + bin;
}

/** Sets CHROMIUM to a browser's path. */
export async function ensureChromium() {
  const find = () => process.env.CHROMIUM ?? which("chromium", "chromium-browser", "google-chrome");
  if (!find()) fromApt(["chromium", "fonts-noto-cjk"]);
  const downloaded = (await import("playwright-core")).chromium.executablePath();
  if (!find() && !existsSync(downloaded)) {
    attempt(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  }
  const path = find() ?? downloaded;
  if (!existsSync(path)) fail("the tests need Chromium: install it, or set CHROMIUM to its path");
  process.env.CHROMIUM = path;
}

/** Sets FIREFOX to a browser's path. */
export function ensureFirefox() {
  const find = () => process.env.FIREFOX ?? which("firefox-esr", "firefox");
  if (!find()) fromApt(["firefox-esr"]);
  process.env.FIREFOX = find() ?? fail("the tests need Firefox: install it, or set FIREFOX to its path");
}
