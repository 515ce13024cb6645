// Runs other programs from the project's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * Stops with a message and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`qipan: ${message}`);
  process.exit(1);
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const files = names.flatMap((name) => endings.map((ending) => name + ending));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/**
 * How a program is started. Its output goes to standard error, since `npm pack --json` passes a build's standard
 * output on.
 * @param {string} program
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {import("node:child_process").SpawnOptions}
 */
function settings(program, env = {}) {
  const shell = process.platform === "win32" && program === "npm";
  const out = process.env.npm_lifecycle_event === "prepare" ? 2 : 1;
  return { cwd: root, stdio: ["ignore", out, 2], shell, env: { ...process.env, ...env } };
}

/**
 * Runs a program and returns whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function attempt(program, args, env) {
  return spawnSync(program, args, settings(program, env)).status === 0;
}

/**
 * Runs a program, and stops if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env) {
  if (!attempt(program, args, env)) fail(`${[program, ...args].join(" ")} failed`);
}

/**
 * The same, while other work goes on.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function runAlongside(program, args, env) {
  const [status] = await once(spawn(program, args, settings(program, env)), "exit").catch(() => []);
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed`);
}

/**
 * What a program prints; empty where it cannot be run.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * Runs a command that an npm package provides.
 * @param {string} file its path under node_modules
 * @param {string[]} args
 */
export function runPackage(file, args) {
  run(process.execPath, [join(root, "node_modules", file), ...args]);
}
