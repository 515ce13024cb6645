// The lines, stacks and values of a run in the page, against gdb's on a native build of the same program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { needing } from "../support/needs.js";
import { data, pagesOf } from "../support/pages.js";
import { goTo, readStep, runProgram, stepThrough } from "../support/stepping.js";

const { open } = pagesOf();
const INPUT = "4 8";

function gdbStops(name, source) {
  const cwd = folderWith({ [name]: source, input: INPUT });
  execFileSync("g++", ["-g", "-O0", "-w", "-x", name.endsWith(".c") ? "c" : "c++", name, "-o", "program"], { cwd });
  const said = execFileSync("gdb", ["-nx", "-batch", "-x", join(root, "tests/support/gdb.py"), "program"], {
    cwd,
    stdio: "pipe",
  });
  return [...String(said).matchAll(/^STOP (.*)/gm)].map(([, stop]) => JSON.parse(stop));
}

async function pageStops(page, source) {
  await runProgram(page, source);
  await stepThrough(page, INPUT);
  const stops = await page.evaluate(`(async () => {
    const stops = [];
    for (let step = 0; step <= document.querySelector("qipan-knight").steps; step++) {
      await (${goTo})(step);
      stops.push((${readStep})());
    }
    return stops;
  })()`);
  await page.keyboard.press("Escape");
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

/** gdb's value, in the shape of the page's: as long as that, and with no value where that has none. */
function shaped(theirs, ours) {
  if (Array.isArray(ours) && Array.isArray(theirs)) return ours.map((item, at) => shaped(theirs[at], item));
  return ours === "?" || ours === "not set" ? ours : theirs;
}

needing(
  "chromium",
  "g++",
  "gdb",
)("every line, stack and value is gdb's", async () => {
  const page = await open("problem=luogu-1644&check=1");
  for (const name of readdirSync(join(root, "tests/data/stepping")).filter((name) => !name.endsWith(".md"))) {
    const source = data(`stepping/${name}`);
    const lines = source.split("\n");
    const [ours, theirs] = [await pageStops(page, source), gdbStops(name, source)].map((stops) =>
      arrivals(stops, lines),
    );
    const places = (stops) =>
      stops.map(({ stack }) => stack.map(([call, line]) => `${call.split("(")[0]}:${line}`).join(" "));
    assert.deepEqual(places(ours), places(theirs), name);
    assert.ok(ours.length > 40, name);
    const seen = new Set();
    for (const [at, stop] of ours.entries()) {
      assert.equal(stop.lit, lines[stop.stack[0][1] - 1]);
      for (const scope of ["locals", "globals"]) {
        for (const [variable, value] of Object.entries(stop[scope])) {
          assert.deepEqual(
            value,
            shaped(theirs[at][scope][variable], value),
            `${name}, step ${stop.step}: ${variable}`,
          );
          if ([value].flat(2).some((cell) => cell !== "?" && cell !== "not set")) seen.add(variable);
        }
      }
    }
    // A macro's own variable comes and goes within its line.
    const known = theirs.flatMap(({ locals, globals }) => Object.keys({ ...locals, ...globals }));
    assert.deepEqual(
      [...new Set(known)].filter((variable) => !seen.has(variable) && variable !== "t"),
      [],
      name,
    );
  }
});
