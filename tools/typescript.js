// Lets Node import a TypeScript source.

import { build } from "esbuild";
import { root } from "./run.js";

/**
 * @param {string} file its path from the project's root
 * @param {Record<string, string>} [define]
 */
export async function importTypeScript(file, define) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [file],
    bundle: true,
    format: "esm",
    external: ["node:*"],
    write: false,
    define,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}
