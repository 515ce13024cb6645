// What a pupil sends to the teacher, as a link or as a source file whose last line has the rest of that link.

import { decompressSync, deflateSync, strFromU8, strToU8 } from "fflate";
import type { Pairs } from "../../build/qipan.js";
import type { Sent } from "../../build/qipan_lab.js";
import { fromBase64 } from "../packed.ts";

/** The most characters of a link's program, and bytes of it once inflated. Either is over the longest that is judged. */
const MAX_PROGRAM = 300_000;

const MAX_TITLE = 100;

const MARK = "// qipan #";

function placeOf({ problem, title, input, expected, test, step }: Sent): Pairs {
  const all = Object.entries({ lab: 1, problem, title, input, expected, test, step });
  return all.flatMap(([name, value]): Pairs => (value === null || value === "" ? [] : [[name, String(value)]]));
}

function sentOf(program: string, keys: URLSearchParams): Sent {
  const step = /^\d{1,15}$/.test(keys.get("step") ?? "") ? Number(keys.get("step")) : null;
  const text = (name: string): string => keys.get(name) ?? "";
  const [title, input, expected] = [text("title").slice(0, MAX_TITLE), text("input"), text("expected")];
  return { program, problem: keys.get("problem"), title, input, expected, test: keys.get("test"), step };
}

export function linkOf(sent: Sent): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(sent.program), { level: 9 }), true));
  const program = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // The program comes last, so that a link which is cut short is known to be.
  return new URL(`#${new URLSearchParams([...placeOf(sent), ["program", program]])}`, location.href).href;
}

/** None where the program cannot be read. */
export function sentInLink(pairs: Pairs): Sent | undefined {
  const keys = new URLSearchParams(pairs);
  const packed = keys.get("program") ?? "";
  if (packed.length > MAX_PROGRAM) return undefined;
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const program = strFromU8(decompressSync(bytes, { out: new Uint8Array(MAX_PROGRAM) }));
    return program === "" || program.includes("\0") ? undefined : sentOf(program, keys);
  } catch {
    return undefined;
  }
}

export function fileOf(sent: Sent): string {
  return `${sent.program}\n${MARK}${new URLSearchParams(placeOf(sent))}\n`;
}

/** None for a file that is only a program. */
export function sentInFile(text: string): Sent | undefined {
  const start = text.lastIndexOf(`\n${MARK}`);
  const keys = text.slice(start + 1 + MARK.length).trimEnd();
  if (start < 0 || /\s/.test(keys)) return undefined;
  return sentOf(text.slice(0, Math.min(start, MAX_PROGRAM)).replace(/\r$/, ""), new URLSearchParams(keys));
}
