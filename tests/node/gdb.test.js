// The lines, stacks and values of a run in the lab, against gdb's on a native build of the same program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { needing } from "../support/needs.js";
import { NodeLab, valuesOf } from "../support/node-lab.js";
import { data } from "../support/pages.js";

const INPUT = "4 8";

function gdbStops(name, source) {
  const cwd = folderWith({ [name]: source, input: INPUT });
  execFileSync("g++", ["-g", "-O0", "-w", "-x", name.endsWith(".c") ? "c" : "c++", name, "-o", "program"], { cwd });
  const said = execFileSync("gdb", ["-nx", "-batch", "-x", join(root, "tests/support/gdb.py"), "program"], {
    cwd,
    stdio: "pipe",
    maxBuffer: 1 << 27,
  });
  return [...String(said).matchAll(/^STOP (.*)/gm)].map(([, stop]) => JSON.parse(stop));
}

async function labStops(source) {
  const lab = new NodeLab();
  await lab.run(source, INPUT);
  const { last } = await lab.open();
  for (const toggle of ["head", "head->next"]) await lab.step({ toggle });
  const stops = [];
  for (let step = 0; step <= last; step++) {
    const { stack, locals, globals } = await lab.go({ to: step });
    stops.push({
      step,
      stack: stack.map(({ label, line }) => [label, line]),
      locals: valuesOf(locals),
      globals: valuesOf(globals),
    });
  }
  return stops;
}

/** The stops at which a call comes to another line of its body. gdb runs a loop on one line as a single step. */
function arrivals(stops, lines) {
  const last = [];
  return stops.filter(({ stack }) => {
    const [[, line]] = stack;
    const before = last[stack.length];
    last[stack.length] = line;
    return line !== before && /^ +[^ }]|while/.test(lines[line - 1]);
  });
}

/** gdb's value, in the shape of the lab's: with no value where that has none, and an array as long as is shown. */
function shaped(theirs, ours, isWhole) {
  if (Array.isArray(ours) && Array.isArray(theirs))
    return (isWhole ? theirs : ours).map((_, at) => shaped(theirs[at], ours[at], isWhole));
  return ours === null || (theirs === "→" && ours.startsWith("→ ")) ? ours : theirs;
}

/** The two libraries agree on a heap's top and on what a hash table holds, but not on the order of the rest. */
function ordered(name, value) {
  if (name === "hashed") return value.toSorted();
  return ["largest", "least"].includes(name) ? [value[0], ...value.toSorted()] : value;
}

for (const name of readdirSync(join(root, "tests/data/stepping")).filter((name) => !name.endsWith(".md"))) {
  needing("g++", "gdb")(`every line, stack and value of ${name} is gdb's`, async () => {
    const source = data(`stepping/${name}`);
    const lines = source.split("\n");
    const [ours, theirs] = [await labStops(source), gdbStops(name, source)].map((stops) => arrivals(stops, lines));
    const places = (stops) =>
      stops.map(({ stack }) => stack.map(([call, line]) => `${call.split("(")[0]}:${line}`).join(" "));
    assert.deepEqual(places(ours), places(theirs));
    assert.ok(ours.length > 40);
    const seen = new Set();
    for (const [at, stop] of ours.entries()) {
      for (const scope of ["locals", "globals"]) {
        for (const [variable, value] of Object.entries(stop[scope])) {
          const [own, other] = [value, theirs[at][scope][variable]].map(
            (either) => either && ordered(variable, either),
          );
          const isWhole = name === "containers.cpp" && !["bits", "many"].includes(variable);
          assert.deepEqual(own, shaped(other, own, isWhole), `step ${stop.step}: ${variable}`);
          if ([value].flat(2).some((cell) => cell !== null)) seen.add(variable);
        }
      }
    }
    // A macro's own variable comes and goes within its line.
    const known = theirs.flatMap(({ locals, globals }) => Object.keys({ ...locals, ...globals }));
    assert.deepEqual(
      [...new Set(known)].filter((variable) => !seen.has(variable) && variable !== "t"),
      [],
    );
  });
}
