// Runs programs with one known mistake each. The checker must name a cause that fits the mistake, or none.

import assert from "node:assert/strict";
import { join } from "node:path";
import { execute, folderWith } from "../support/author.js";
import { cli } from "../support/cli.js";
import { MUTATIONS, mutate } from "../support/mutations.js";
import { needing } from "../support/needs.js";
import { data } from "../support/pages.js";

const test = needing("g++");

const RUNS = {
  stones: { input: "7", flags: ["stones", "--problem=ybt-1327", "--input=7"] },
  routes: { input: "", flags: ["knight"] },
  count: { input: "40 50 1 50 40 20", flags: ["knight", "--problem=codevs-1219", "--input=40 50 1 50 40 20"] },
};

/** Each cause that a message may name, and the kinds of mistake that it is true of. */
const CAUSES = [
  [/Check the number of spaces/, ["label"]],
  [/Check where the numbering starts/, ["counter"]],
  [/Check where the counter starts/, ["counter"]],
  [/Is a newline missing\?/, ["newline"]],
  [/Check n, and the bounds of the loops that fill and print/, ["width", "start"]],
  [/as when an array element that was never set/, ["width", "start"]],
  [/perhaps they were cleared before being copied, or put on top of others/, ["copy", "gap"]],
  [/the two cells they left must become empty|must copy the two stones/, ["copy"]],
  [/base case is done, it should return/, ["no return"]],
  [/Either it was printed twice, or the move took the gap itself/, ["base move"]],
  [/print the row once before the first move/, ["no start row"]],
  [/as if n were 0.*Is n declared twice, or never read\?/, ["no n"]],
  [/Check the table of jumps, and how the route's points are stored/, ["jumps", "path", "start"]],
  [/Check the test for the target, and how the route's end is printed.*left out\?$/, ["target", "printing", "path"]],
  [
    /Check the test for the target, and how the route's end is printed.*If neither, check the table of jumps/,
    ["target", "printing", "path", "jumps"],
  ],
  [/Look for a jump that is in the table twice|the table of jumps should hold/, ["jumps"]],
  [/Is the loop over the jumps one short, or their table wrong\? Or was one route asked for\?/, ["jumps", "loop"]],
  [/Is the test for that edge off by one.*\?|check the test for each of its four edges/, ["edge"]],
  [/Check the test for the target, and how the last point is printed/, ["target", "printing"]],
  [/Is the target printed twice\?|they leave out the start/, ["printing"]],
  [/never unmarks them/, ["unmark"]],
  [/integer overflows/, ["overflow"]],
];

/** How a message asks or advises, so that a cause which is missing from the list is noticed. */
const ADVICE = /\?|\b(check|look|perhaps|probably|as if|as when)\b/i;

/** Mistakes that the output shows plainly, whose cause must be named. */
const PLAIN = ["newline", "no return", "no start row", "no n", "unmark", "overflow"];

function judge(program, source) {
  const { input, flags } = RUNS[program];
  const cwd = folderWith({ "main.cpp": source });
  execute("g++", ["-w", "main.cpp", "-o", "main"], { cwd });
  const output = execute(join(cwd, "main"), [], { input });
  return JSON.parse(cli(["check", ...flags, "-", "--json", "--lang=en"], output).stdout);
}

for (const [program, kinds] of Object.entries(MUTATIONS)) {
  const source = data(`programs/${program}.cpp`);
  test(`${program}.cpp is right, and no mutation of it is told a false cause`, () => {
    assert.equal(judge(program, source).verdict, "accepted");
    for (const [kind, changes] of Object.entries(kinds)) {
      for (const change of changes) {
        const { verdict, message } = judge(program, mutate(source, change));
        const named = CAUSES.filter(([cause]) => cause.test(message));
        const about = `${change}: ${message}`;
        assert.notEqual(verdict, "accepted", about);
        for (const [, fitting] of named) assert.ok(fitting.includes(kind), about);
        assert.ok(named.length > 0 || !PLAIN.includes(kind), about);
        assert.doesNotMatch(
          named.reduce((rest, [cause]) => rest.replace(cause, ""), message),
          ADVICE,
          about,
        );
      }
    }
  });
}
