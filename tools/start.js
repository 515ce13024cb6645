// `npm start`: builds, then serves dist/.

import { join } from "node:path";
import { root } from "./run.js";

await import("./build.js");
const { serve } = await import("./serve.js");
const folder = join(root, "dist");
const { url } = await serve(folder, Number(process.env.PORT ?? 8080)).catch(() => serve(folder, 0));
console.log(`qipan is at ${url}`);
