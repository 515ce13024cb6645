// Bundles www/ into the files of dist/.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { root } from "./run.js";

/** Older than any supported browser, so that an old one gets as far as being told so. */
const TARGET = "es2020";
const BROWSERS = ["chrome96", "firefox113", "safari16.4"];

/** @type {import("esbuild").Plugin} */
export const minifiedStyles = {
  name: "minified-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").Plugin} */
const libraryEngine = {
  name: "library-engine",
  setup(bundler) {
    bundler.onResolve({ filter: /\/build\/qipan(\.js|_packed\.ts)$/ }, ({ path }) => ({
      path: join(root, "build/library", basename(path)),
    }));
  },
};

/**
 * @param {string} entry
 * @param {import("esbuild").Format} format
 * @param {string} outfile
 * @param {Record<string, string>} [define]
 */
function bundle(entry, format, outfile, define) {
  const entryPoints = [`www/entry/${entry}.ts`];
  // ASCII output reads the same whatever encoding the host page declares.
  return build({
    absWorkingDir: root,
    entryPoints,
    outfile,
    define,
    format,
    bundle: true,
    minify: true,
    charset: "ascii",
    target: TARGET,
    plugins: ["page", "practice"].includes(entry) ? [minifiedStyles] : [minifiedStyles, libraryEngine],
  });
}

/**
 * @param {string} labVersion the hash of compiler/lab.js
 * @param {{ entries: object[], version: string }} lessons
 */
export async function bundleAll(labVersion, lessons) {
  mkdirSync(join(root, "dist"), { recursive: true });
  await Promise.all([
    bundle("script", "iife", "dist/qipan.js"),
    bundle("practice", "iife", "dist/qipan-practice.js"),
    bundle("module", "esm", "dist/qipan.mjs"),
    bundle("page", "iife", "build/page.js", {
      LAB_VERSION: JSON.stringify(labVersion),
      LESSONS: JSON.stringify(lessons.entries),
      LESSONS_VERSION: JSON.stringify(lessons.version),
    }),
    bundle("tutorial", "iife", "build/tutorial.js"),
  ]);
  const script = readFileSync(join(root, "build/page.js"), "utf8").replaceAll("<!--", "\\x3C!--");
  const page = readFileSync(join(root, "index.html"), "utf8")
    .replace(' data-dist="dist/"', "")
    .replace(/\s*<p id="unbuilt".*?<\/p>/s, "")
    .replace(/<script src="build\/page\.js".*?<\/script>/s, () => `<script>${script}</script>`);
  writeFileSync(join(root, "dist/index.html"), page);
}
