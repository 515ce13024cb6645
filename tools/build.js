// `npm run build`: everything in dist/.

import { ensurePackages } from "./setup.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
await buildWasm();
await writeTypes();
// These import packages, which may only now have been installed.
await (await import("./bundle.js")).bundleAll();
await (await import("./tutorials.js")).buildTutorials();
