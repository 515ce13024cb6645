// Bundles a script, and notes what is in it: its checksum for the page, and its packages for the notices.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import crc32 from "crc-32";
import { build, transform } from "esbuild";
import { root } from "./run.js";

/** Older than any supported browser, so that an old one gets as far as being told so. */
const TARGET = "es2020";
const BROWSERS = ["chrome96", "firefox113", "safari16.4"];

/** @type {import("esbuild").Plugin} */
const minifiedStyles = {
  name: "minified-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** The folders of the packages whose code is in any script so far. */
export const bundled = new Set();

/**
 * Returns the script's text, and the folders of the packages in it.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, { plugins = [], ...options } = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`www/entry/${entry}.ts`],
    format: "iife",
    bundle: true,
    minify: true,
    // ASCII reads the same whatever encoding the host page declares.
    charset: "ascii",
    target: TARGET,
    external: ["node:*"],
    // tools/notices.js gathers these whole.
    legalComments: "none",
    write: false,
    metafile: true,
    plugins: [minifiedStyles, ...plugins],
    ...options,
  });
  const used = Object.entries(Object.values(metafile.outputs)[0].inputs).filter(
    ([, { bytesInOutput }]) => bytesInOutput,
  );
  const packages = new Set(used.flatMap(([input]) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  for (const folder of packages) bundled.add(folder);
  return { text: outputFiles[0].text, packages };
}

/**
 * A file of dist/ as www/load-script.ts takes it.
 * @param {string} path
 * @returns {[string, number]}
 */
export function checked(path) {
  return [path, crc32.str(readFileSync(join(root, "dist", path), "utf8").replaceAll("\r", ""))];
}
