// Tests that run another program are skipped, by name, where it is missing. CI skips nothing.

import { test } from "node:test";
import { find } from "../../tools/programs.js";

const found = new Map();

export function has(program) {
  if (!found.has(program)) found.set(program, find(program) !== undefined);
  return found.get(program) || process.env.CI === "true";
}

/** `test`, for tests that run these programs. Its `needing` adds more. */
export function needing(...programs) {
  const missing = programs.filter((program) => !has(program));
  const skip = missing.length > 0 && `needs ${missing.join(", ")}`;
  const define = (name, body) => test(name, { skip }, body);
  return Object.assign(define, { needing: (...more) => needing(...programs, ...more) });
}
