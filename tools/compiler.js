// Writes dist/compiler/: the lab, its worker and clang, as scripts that a page on disk can load.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { root } from "./run.js";
import { bundle, checked } from "./scripts.js";

await import("./toolchain.js");

const FOLDER = join(root, "dist/compiler");
const PART_BYTES = 2_000_000;

const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/**
 * Writes a file's parts, unless they are there, and returns their names and its size as it is sent. The names hold
 * its hash, so that a browser never joins the parts of two versions.
 * @param {Uint8Array | string} contents
 */
async function writeParts(contents) {
  const hash = hashOf(contents);
  const record = join(root, "build", `part-${hash}.json`);
  const known = existsSync(record) ? JSON.parse(readFileSync(record, "utf8")) : undefined;
  if (known?.names.every((name) => existsSync(join(FOLDER, name)))) return known;
  const packed = await promisify(gzip)(contents, { level: 9 });
  const made = { names: [], bytes: packed.length };
  for (let start = 0; start < packed.length; start += PART_BYTES) {
    const name = `${hash}-${made.names.length}.js`;
    const detail = packed.toString("base64", start, start + PART_BYTES);
    writeFileSync(
      join(FOLDER, name),
      `document.currentScript.dispatchEvent(new CustomEvent("deliver", { detail: "${detail}" }));\n`,
    );
    made.names.push(name);
  }
  writeFileSync(record, JSON.stringify(made));
  return made;
}

export async function buildCompiler() {
  mkdirSync(FOLDER, { recursive: true });
  const toolchain = join(root, "build/toolchain");
  const contents = {
    ...Object.fromEntries(readdirSync(toolchain).map((name) => [name, readFileSync(join(toolchain, name))])),
    // The package finds its files from its own address, which a worker made from a blob lacks.
    "worker.js": (await bundle("worker", { define: { "import.meta.url": '"file:///"' } })).text,
  };
  const written = await Promise.all(
    Object.entries(contents).map(async ([name, file]) => ({ name, ...(await writeParts(file)) })),
  );
  const manifest = {
    files: Object.fromEntries(
      written.map(({ name, names }) => [name, names.map((part) => checked(`compiler/${part}`))]),
    ),
    bytes: written.reduce((sum, { bytes }) => sum + bytes, 0),
  };
  const parts = written.flatMap(({ names }) => names);
  for (const name of readdirSync(FOLDER).filter((name) => !parts.includes(name))) rmSync(join(FOLDER, name));
  const wasm = await promisify(gzip)(readFileSync(join(root, "build/qipan_lab_bg.wasm")), { level: 9 });
  const define = { MANIFEST: JSON.stringify(manifest), WASM: `"${wasm.toString("base64")}"` };
  writeFileSync(join(FOLDER, "lab.js"), (await bundle("lab", { define })).text);
  copyFileSync(join(root, "lab/kit/LICENSE.txt"), join(FOLDER, "LICENSE.txt"));
}
