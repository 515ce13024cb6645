// `npm run build`: everything in dist/.

import { ensurePackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
await buildWasm();
// These import packages, which may only now have been installed.
await (await import("./bundle.js")).bundleAll();
(await import("./types.js")).writeTypes();
await (await import("./tutorials.js")).buildTutorials();
