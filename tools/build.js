// `npm run build`: everything in dist/.

import { ensurePackages } from "./setup.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

ensurePackages();
// `prepare` builds the npm package, which has no compiler in it, and so no lessons.
const hasCompiler = process.env.npm_lifecycle_event !== "prepare";
await buildWasm(hasCompiler);
await writeTypes();
// These import packages, which may only now have been installed.
if (hasCompiler) await (await import("./compiler.js")).buildCompiler();
const lessons = hasCompiler ? await (await import("./lessons.js")).buildLessons() : undefined;
await (await import("./bundle.js")).bundleAll(
  lessons ? ["compiler/lab.js", ...lessons.scripts] : [],
  lessons?.entries ?? [],
);
(await import("./notices.js")).writeNotices(hasCompiler);
await (await import("./tutorials.js")).buildTutorials();
if (hasCompiler) (await import("./offline.js")).buildOffline();
