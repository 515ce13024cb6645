// Bundles www/ into the files of dist/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { comment, ofCrates, ofPackages } from "./notices.js";
import { root } from "./run.js";
import { bundle, checked } from "./scripts.js";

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
 * @param {string[]} scripts the paths of those that the page loads when it needs them
 * @param {object[]} lessons
 */
export async function bundleAll(scripts, lessons) {
  mkdirSync(join(root, "dist"), { recursive: true });
  const SCRIPTS = JSON.stringify(Object.fromEntries(scripts.map(checked)));
  const crates = ofCrates("qipan");
  const write = async (entry, file, inWasm, options) => {
    const { text, packages } = await bundle(entry, options);
    writeFileSync(join(root, file), inWasm ? text + comment([...ofPackages(packages), ...inWasm]) : text);
  };
  await Promise.all([
    write("script", "dist/qipan.js", crates, { plugins: [libraryEngine] }),
    write("practice", "dist/qipan-practice.js", crates),
    write("module", "dist/qipan.mjs", crates, { format: "esm", plugins: [libraryEngine] }),
    write("page", "build/page.js", ofCrates("qipan", "qipan-gif"), {
      define: { SCRIPTS, LESSONS: JSON.stringify(lessons) },
    }),
    write("tutorial", "build/tutorial.js"),
  ]);
  const script = readFileSync(join(root, "build/page.js"), "utf8").replaceAll("<!--", "\\x3C!--");
  const version = createHash("sha256").update(SCRIPTS).digest("hex").slice(0, 12);
  const page = readFileSync(join(root, "index.html"), "utf8")
    .replace(' data-dist="dist/"', "")
    .replace("<title>", `<meta name="qipan-version" content="${version}" />\n    <title>`)
    .replace(/\s*<p id="unbuilt".*?<\/p>/s, "")
    .replace(/<script src="build\/page\.js".*?<\/script>/s, () => `<script>${script}</script>`);
  writeFileSync(join(root, "dist/index.html"), page);
}
