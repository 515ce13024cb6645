// Gathers the licence notices of the packages and the crates whose code qipan ships.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { root } from "./run.js";
import { bundled } from "./scripts.js";
import { WASM } from "./setup.js";

const read = (...path) =>
  readFileSync(resolve(root, ...path), "utf8")
    .replaceAll("\r\n", "\n")
    .trim();

/** The MIT licence from its grant on, for a crate that names it and has no copy. */
const MIT = read("LICENSE").replace(/^.*?(?=Permission is hereby)/s, "");

/** @typedef {{ name: string, text: string }} Notice */

/**
 * Where a licence offers a choice, this takes MIT.
 * @returns {Notice[]}
 */
function noticesIn(folder, name, licence, authors) {
  const files = readdirSync(resolve(root, folder)).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const chosen = files.filter((file) => /mit|unicode/i.test(file));
  if (files.length > 0) return (chosen.length > 0 ? chosen : files).map((file) => ({ name, text: read(folder, file) }));
  if (!/\bMIT\b/.test(licence)) throw new Error(`${name} has no licence file, and is under ${licence}`);
  return [{ name, text: `Copyright (c) ${authors.join(", ") || `the authors of ${name}`}\n\n${MIT}` }];
}

const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { cwd: root, encoding: "utf8", maxBuffer: 1 << 26 });

let allCrates;

/** Those of the libraries in some of the workspace's wasm modules. */
export function ofCrates(...modules) {
  allCrates ??= JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${WASM}`)).packages;
  const packages = modules.flatMap((name) => ["-p", name]);
  const tree = cargo("tree", ...packages, `--target=${WASM}`, "--edges=normal,no-proc-macro", "--prefix=none");
  const used = allCrates.filter(({ name, version, source }) => source && `\n${tree}`.includes(`\n${name} v${version}`));
  return [
    { name: "Rust's standard library", text: `Copyright (c) The Rust Project Contributors\n\n${MIT}` },
    ...used.flatMap((crate) => noticesIn(dirname(crate.manifest_path), crate.name, crate.license, crate.authors)),
  ];
}

/** @param {Iterable<string>} folders */
export function ofPackages(folders) {
  // Clang's package has no licence file; lab/kit/NOTICE.txt speaks for it.
  return [...folders]
    .sort()
    .filter((folder) => !folder.endsWith("@yowasp/clang"))
    .flatMap((folder) => {
      const { name, license } = JSON.parse(read(folder, "package.json"));
      return noticesIn(folder, name, license, []);
    });
}

/**
 * Each licence once, under the names and the copyright lines of all that have it.
 * @param {Notice[]} notices
 */
function written(notices) {
  const holders = new Map();
  for (const { name, text } of [{ name: "qipan", text: read("LICENSE") }, ...notices]) {
    const at = Math.max(0, text.search(/Permission is hereby|Redistribution and use/));
    const lines = text
      .slice(0, at)
      .replace(/^.*(MIT|BSD).*Licen[cs]e.*$/gim, "")
      .trim()
      .replace(/\s+/g, " ");
    const key = text.slice(at).replace(/\s+/g, " ");
    if (!holders.has(key)) holders.set(key, { names: [], terms: text.slice(at) });
    holders.get(key).names.push(lines ? `${name}: ${lines}` : name);
  }
  return [...holders.values()].map(({ names, terms }) => `${names.join("\n")}\n\n${terms}\n`).join("\n----\n\n");
}

/**
 * A comment for the end of a script, which is copied about alone.
 * @param {Notice[]} notices
 */
export function comment(notices) {
  const ascii = written(notices)
    .replaceAll("©", "(c)")
    .normalize("NFKD")
    .replace(/[^\n -~]/g, "");
  return `/*! This file holds the following software.\n\n${ascii.replaceAll("*/", "* /").replace(/<(?=[/!])/g, "< ")}*/\n`;
}

/** Writes NOTICE.txt for all that has been bundled. */
export function writeNotices(hasCompiler) {
  const text = written([
    ...ofPackages(bundled),
    ...ofCrates("qipan", "qipan-gif", ...(hasCompiler ? ["qipan-lab"] : [])),
  ]);
  const all = hasCompiler ? [text, read("lab/kit/NOTICE.txt"), read("lab/kit/LICENSE.txt")].join("\n\n----\n\n") : text;
  for (const folder of hasCompiler ? ["dist", "dist/compiler"] : ["dist"])
    writeFileSync(join(root, folder, "NOTICE.txt"), `qipan's files hold the following software.\n\n${all}\n`);
}
