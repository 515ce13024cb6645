// dist/qipan.js

import { defineElements } from "../element/define.ts";
import { load } from "../library.ts";

// Where the script is loaded twice, the first copy serves. An element with the id "qipan" is a global too.
const global = globalThis as { qipan?: { load?: typeof load } };
if (!global.qipan?.load) global.qipan = { load };
defineElements();
