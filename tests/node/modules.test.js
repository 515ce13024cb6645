// No two Rust modules of these folders import each other, directly or through others.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/run.js";

/** `a::{b, c::{d}}` as `a::b` and `a::c::d`. */
function unbraced(path) {
  const inner = /([\w:]*)\{([^{}]*)\}/;
  while (inner.test(path)) path = path.replace(inner, (_, stem, list) => list.split(",").map((end) => stem + end));
  return path.split(",");
}

/** The modules that each module of a crate imports, all by their paths. */
function importsOf(crate) {
  const files = readdirSync(join(root, crate), { recursive: true }).filter((name) => name.endsWith(".rs"));
  const pathOf = (file) => ["crate", ...file.split(/[\\/]|\.rs$/).filter((part) => !["", "mod", "lib"].includes(part))];
  const modules = new Set(files.map((file) => pathOf(file).join("::")));
  const resolve = (from, path) => {
    let at = path.startsWith("crate::") ? [] : [...from];
    for (const part of path.split("::")) {
      const next = part === "super" ? at.slice(0, -1) : [...at, part];
      if (!modules.has(next.join("::"))) break;
      at = next;
    }
    return at.join("::");
  };
  const imports = (file) => {
    const code = readFileSync(join(root, crate, file), "utf8").replace(/\/\/.*|^mod tests \{[\s\S]*/gm, "");
    const used = [...code.matchAll(/\buse ([^;]+);/g)].flatMap(([, path]) => unbraced(path.replace(/\s/g, "")));
    const written = code.replace(/\buse [^;]+;/g, "").match(/\b(crate|super)(::\w+)+/g) ?? [];
    const own = pathOf(file);
    return [own.join("::"), new Set([...used, ...written].map((path) => resolve(own, path)))];
  };
  return new Map(files.map(imports));
}

function circleFrom(path, imports, within, cleared) {
  for (const next of imports.get(path.at(-1))) {
    if (next === path.at(-1) || !next.startsWith(within) || cleared.has(next)) continue;
    const circle = path.includes(next) ? [...path, next] : circleFrom([...path, next], imports, within, cleared);
    if (circle) return circle;
  }
  cleared.add(path.at(-1));
}

for (const [crate, within] of [
  ["lab/src", "crate"],
  ["src", "crate::check"],
  ["src", "crate::web"],
]) {
  test(`${within} in ${crate} has no circle of imports`, () => {
    const [imports, cleared] = [importsOf(crate), new Set()];
    const modules = [...imports.keys()].filter((name) => name.startsWith(within));
    assert.ok(modules.filter((name) => imports.get(name).size > 1).length > 5, "the imports have been read");
    for (const name of modules) assert.equal(circleFrom([name], imports, within, cleared)?.join(" → "), undefined);
  });
}
