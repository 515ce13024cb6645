// Turns a wasm module into the text that the bundle carries.

import { gzipAsync } from "@gfx/zopfli";
import { importTypeScript } from "./typescript.js";

const CODE_SECTION = 10;

/**
 * The offset at which a module's code ends and its data begins.
 * @param {Uint8Array} bytes
 */
function endOfCode(bytes) {
  for (let at = 8; ; ) {
    const section = bytes[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (bytes[at] & 0x7f) << shift;
      more = bytes[at++] >= 0x80;
    }
    at += size;
    if (section === CODE_SECTION) return at;
  }
}

/**
 * Gzip, then base64: a page on file:// cannot fetch, and the other order is a third larger.
 * @param {Uint8Array} bytes
 */
export async function pack(bytes) {
  const { split } = await importTypeScript("www/streams.ts");
  const gzipped = await gzipAsync(split(bytes, endOfCode(bytes)), { numiterations: 8, blocksplittingmax: 40 });
  return Buffer.from(gzipped).toString("base64");
}
