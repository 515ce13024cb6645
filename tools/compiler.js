// Writes dist/compiler/: the lab, its worker and clang, as scripts that a page on disk can load.

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { minifiedStyles } from "./bundle.js";
import { root } from "./run.js";

await import("./toolchain.js");

const FOLDER = join(root, "dist/compiler");
const PART_BYTES = 2_000_000;

const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/** The packages whose code is in the scripts, by their folders. */
const bundled = new Set();

/**
 * @param {string} entry
 * @param {Record<string, string>} define
 */
export async function bundleScript(entry, define) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`www/entry/${entry}.ts`],
    format: "iife",
    bundle: true,
    minify: true,
    target: "es2020",
    external: ["node:*"],
    write: false,
    metafile: true,
    define,
    plugins: [minifiedStyles],
  });
  for (const input of Object.keys(metafile.inputs)) bundled.add(input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  return outputFiles[0].contents;
}

/**
 * Writes a file's parts, unless they are there, and returns their names and its size as it is sent. The names hold
 * its hash, so that a browser never joins the parts of two versions.
 * @param {Uint8Array} contents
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

function notice() {
  const licences = [...bundled]
    .filter(Boolean)
    .sort()
    .map((folder) => {
      const { name, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
      const file = join(root, folder, "LICENSE");
      return `${name} (${license})\n\n${existsSync(file) ? readFileSync(file, "utf8") : ""}`;
    });
  return [readFileSync(join(root, "lab/kit/NOTICE.txt"), "utf8"), ...licences].join("\n----\n\n");
}

/** Returns the hash of lab.js. */
export async function buildCompiler() {
  mkdirSync(FOLDER, { recursive: true });
  const toolchain = join(root, "build/toolchain");
  const contents = {
    ...Object.fromEntries(readdirSync(toolchain).map((name) => [name, readFileSync(join(toolchain, name))])),
    // The package finds its files from its own address, which a worker made from a blob lacks.
    "worker.js": await bundleScript("worker", { "import.meta.url": '"file:///"' }),
  };
  const written = await Promise.all(
    Object.entries(contents).map(async ([name, file]) => ({ name, ...(await writeParts(file)) })),
  );
  const manifest = {
    files: Object.fromEntries(written.map(({ name, names }) => [name, names])),
    bytes: written.reduce((sum, { bytes }) => sum + bytes, 0),
  };
  const parts = Object.values(manifest.files).flat();
  for (const name of readdirSync(FOLDER).filter((name) => !parts.includes(name))) rmSync(join(FOLDER, name));
  const wasm = await promisify(gzip)(readFileSync(join(root, "build/qipan_lab_bg.wasm")), { level: 9 });
  const lab = await bundleScript("lab", { MANIFEST: JSON.stringify(manifest), WASM: `"${wasm.toString("base64")}"` });
  writeFileSync(join(FOLDER, "lab.js"), lab);
  writeFileSync(join(FOLDER, "NOTICE.txt"), notice());
  copyFileSync(join(root, "lab/kit/LICENSE.txt"), join(FOLDER, "LICENSE.txt"));
  return hashOf(lab);
}
