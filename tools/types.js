// Writes the package's declarations as one file that imports nothing.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./run.js";

/** The types that Rust defines and the public interface uses. */
const GENERATED = ["Report", "Verdict", "Reason"];

const ENTRY = `/** Starts the solver. Every call gives the same library. */
export function load(): Promise<Qipan>;

declare global {
  // Merges with the DOM's, and stands in for it in a project that has no DOM types.
  interface HTMLElement {}

  interface HTMLElementTagNameMap {
    "qipan-stones": HTMLElement & QipanFigure;
    "qipan-knight": HTMLElement & QipanFigure;
  }
}
`;

/**
 * A top-level interface or type alias, with its comment.
 * @param {string} source
 * @param {string} name
 */
function declaration(source, name) {
  const comment = String.raw`(?:/\*\*\n(?: \*.*\n)+)?`;
  const body = String.raw`export (?:type ${name} = .*|interface ${name} \{[^]*?^\})`;
  return source.match(new RegExp(`^${comment}${body}`, "m"))?.[0] ?? fail(`build/qipan.d.ts does not declare ${name}`);
}

export function writeTypes() {
  const bindings = readFileSync(join(root, "build/qipan.d.ts"), "utf8");
  const api = readFileSync(join(root, "www/api.ts"), "utf8").replace(/^(?:import|export) type \{.*\n/gm, "");
  const parts = [...GENERATED.map((name) => declaration(bindings, name)), api.trim(), ENTRY];
  mkdirSync(join(root, "dist/types"), { recursive: true });
  writeFileSync(join(root, "dist/types/qipan.d.ts"), parts.join("\n\n"));
}
