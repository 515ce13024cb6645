// A file's bytes as text, by the WHATWG rule: its byte-order mark, or else the encoding given.

import { unknownEncoding } from "../build/qipan.js";
import { guarded } from "./engine.ts";
import type { Lang } from "./language.ts";

const MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };

/** Throws an `OptionError` for a label that names no encoding. */
export function decoderOf(label: string, lang: Lang): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    throw guarded(() => unknownEncoding(label, lang));
  }
}

export function decode(bytes: Uint8Array, lang: Lang, label = "utf-8"): string {
  const marked = Object.entries(MARKS).find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  return decoderOf(marked?.[0] ?? label, lang).decode(bytes);
}
