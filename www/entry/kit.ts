// compiler/index.js: the editor, and the list of the compiler's parts.

import { createEditor } from "../lab/editor.ts";
import type { Kit } from "../lab/protocol.ts";

/** The build defines it. */
declare const MANIFEST: Pick<Kit, "files" | "bytes">;

const detail: Kit = { ...MANIFEST, createEditor };
document.currentScript?.dispatchEvent(new CustomEvent("deliver", { detail }));
