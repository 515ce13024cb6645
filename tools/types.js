// Writes what TypeScript takes from Rust's table of options, and the package's declarations.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./run.js";

/** The wasm in build/, with all of its exports. */
export async function loadBuiltEngine() {
  const engine = await import(pathToFileURL(join(root, "build/qipan.js")).href);
  engine.initSync({ module: readFileSync(join(root, "build/qipan_bg.wasm")) });
  return engine;
}

export async function writeTypes() {
  const engine = await loadBuiltEngine();
  writeFileSync(join(root, "build/public.d.ts"), engine.publicTypes());
  const attributes = { stones: engine.attributes("stones"), knight: engine.attributes("knight") };
  writeFileSync(
    join(root, "build/attributes.ts"),
    `import type { Attribute, Puzzle } from "./qipan.js";

export const ATTRIBUTES: Record<Puzzle, Attribute[]> = ${JSON.stringify(attributes, null, 2)};
`,
  );

  const folder = join(root, "dist/types");
  rmSync(folder, { recursive: true, force: true });
  for (const file of ["www/api.d.ts", "build/public.d.ts"]) cpSync(join(root, file), join(folder, file));
  writeFileSync(join(folder, "qipan.d.ts"), 'export * from "./www/api.js";\n');
}
