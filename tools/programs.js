// Finds or installs the programs that the tests and the benchmarks run.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { BROWSERS, installedPlaces } from "./places.js";
import { attempt, which } from "./run.js";
import { condaEnvironment, installFromConda } from "./setup.js";

/**
 * The packages that hold each program. One with a `probe` must also answer to it, since macOS and Windows put
 * a stub on PATH that only offers to install it.
 * @type {Record<string, { apt?: string[], conda?: string, probe?: string }>}
 */
const PROGRAMS = {
  chromium: { apt: ["chromium", "chromium-headless-shell", "fonts-noto-cjk"] },
  firefox: { apt: ["firefox-esr"] },
  sh: {},
  git: { apt: ["git"], probe: "--version" },
  "g++": { apt: ["g++"], conda: "gxx", probe: "--version" },
  gdb: { apt: ["gdb"], conda: "gdb", probe: "--version" },
  javac: { apt: ["default-jdk-headless"], conda: "openjdk", probe: "-version" },
  python3: { apt: ["python3"], conda: "python", probe: "--version" },
  mkdocs: { apt: ["mkdocs"], conda: "mkdocs" },
  mdbook: { conda: "mdbook" },
  actionlint: { conda: "actionlint" },
  time: { apt: ["time"], conda: "time" },
  hyperfine: { apt: ["hyperfine"], conda: "hyperfine" },
};

export const FOR_TESTS = Object.keys(PROGRAMS).filter((program) => !["time", "hyperfine"].includes(program));

/**
 * The path of a program, if it is there. One from conda-forge is put on PATH.
 * @param {string} program
 */
export function find(program) {
  if (program in BROWSERS) {
    const chosen = process.env[program.toUpperCase()];
    return chosen || (which(...BROWSERS[program].commands) ?? installedPlaces(program).find(existsSync));
  }
  const { conda, probe } = PROGRAMS[program];
  const installed = conda ? condaEnvironment(conda).programs.filter(existsSync) : [];
  const added = installed.filter((folder) => !process.env.PATH?.split(delimiter).includes(folder));
  process.env.PATH = [...added, process.env.PATH].join(delimiter);
  const path = which(program);
  return path && (!probe || spawnSync(path, [probe]).status === 0) ? path : undefined;
}

/**
 * Installs what it can of some programs: from Debian as root, or else from conda-forge.
 * @param {string[]} programs
 */
export function install(programs) {
  const missing = () => programs.filter((program) => !find(program));
  const packages = missing().flatMap((program) => PROGRAMS[program].apt ?? []);
  if (packages.length > 0 && process.getuid?.() === 0 && which("apt-get")) {
    attempt("apt-get", ["update", "-qq"]);
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], env);
  }
  for (const { conda } of missing().map((program) => PROGRAMS[program])) {
    if (conda) installFromConda(conda, [conda]);
  }
}
