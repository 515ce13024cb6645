// The lab's wasm module and its clang, in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import init from "../build/qipan_lab.js";
import { root } from "./run.js";
import { importTypeScript } from "./typescript.js";

const TOOLCHAIN = join(root, "build/toolchain/");

await init({ module_or_path: readFileSync(join(root, "build/qipan_lab_bg.wasm")) });
const { createHost } = await importTypeScript("www/lab/worker/host.ts");
// In Node the package reads its files from beside itself.
const { loadClang } = await importTypeScript("www/lab/worker/clang.ts", {
  "import.meta.url": JSON.stringify(pathToFileURL(TOOLCHAIN)),
});

export const host = createHost(await loadClang((name) => new Response(readFileSync(TOOLCHAIN + name))), () => {});
