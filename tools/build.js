// `npm run build`: everything in dist/.

import { ensurePackages } from "./setup.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
buildWasm();
// These import packages, which may only now have been installed.
await (await import("./bundle.js")).bundleAll();
