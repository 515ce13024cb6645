// Seeded slips of syntax and of logic in right programs, judged by the lab and by g++. The variables SLIPS and SEED
// choose a longer run.

import assert from "node:assert/strict";
import { build, judge, SANITIZED } from "../support/gcc.js";
import { needing } from "../support/needs.js";
import { judged } from "../support/node-lab.js";
import { data } from "../support/pages.js";
import { seeded } from "../support/random.js";

const SLIPS = Number(process.env.SLIPS ?? 20);
const PROGRAMS = {
  "luogu-1259": "styles/luogu-1259/textbook.cpp",
  "codevs-1219": "styles/codevs-1219/y1.cpp",
  "ybt-5.5": "submissions/routes-right.cpp",
};

/** By its name, each kind of slip: what it finds, and what it may put there. */
const KINDS = {
  semicolon: [/;/g, ["", "；", ","]],
  brace: [/[{}]/g, ["", "{", "}"]],
  bracket: [/[()[\]]/g, [""]],
  name: [/\b[a-z]\w+\b/g, ["qq"]],
  header: [/#include.*/g, [""]],
  quote: [/["']/g, ["", "”"]],
  return: [/\breturn\b[^;]*|\bvoid\b/g, ["return", "return 0", "int"]],
  comparison: [/<=|>=|==/g, ["<", ">", "=", "!=", "=>", "≤"]],
  number: [/\b\d+\b/g, ["0", "1", "2", "3"]],
  sign: [/[-+](?![-+=>])|&&/g, ["+", "-", "||"]],
  value: [/ = 0(?=;)|&(?=\w)/g, [""]],
};

/** Each cause that a message may name, and the kinds of slip that it can be true of. */
const CAUSES = [
  [/semicolon, ";", is missing/, ["semicolon"]],
  [/closing brace, "}", is missing|one "}" too many/, ["brace"]],
  [/needs #include/, ["header"]],
  [/using namespace std/, ["name", "semicolon"]],
  [/Chinese (input method|one)|never closed/, ["semicolon", "quote"]],
  [/cannot return a value|must return a value|promises to return/, ["return"]],
  [/wrong way round|how mathematics writes|A single "=" assigns/, ["comparison"]],
  [/semicolons, not commas/, ["semicolon"]],
  [/lacks an &|before it has a value/, ["value", "comparison"]],
  [/copied with|never reads its input|number of arguments|single quotes/, []],
];

function slip(source, pick) {
  const kind = pick(Object.keys(KINDS));
  const [pattern, others] = KINDS[kind];
  const { 0: old, index } = pick([...source.matchAll(pattern)]) ?? {};
  const other = pick(others);
  if (old === undefined || old === other) return slip(source, pick);
  const line = source.slice(0, index).split("\n").length;
  const text = source.slice(0, index) + other + source.slice(index + old.length);
  return { kind, text, about: `line ${line}, "${old}" made "${other}"` };
}

for (const [index, [problem, file]] of Object.entries(PROGRAMS).entries()) {
  needing("g++")(`no slip in ${file} gets a false verdict or a false cause`, async () => {
    const random = seeded(Number(process.env.SEED ?? 1) * 10 + index);
    const pick = (all) => all[random(all.length)];
    const [faults, verdicts] = [[], new Set()];
    for (let round = 0; round < SLIPS; round++) {
      const { kind, text, about } = slip(data(file), pick);
      const { verdict, message } = (await judged(problem, { "a.cpp": text }))["a.cpp"];
      const native = judge(problem, build(text), 1).verdict;
      verdicts.add(native);
      const passes = (one) => ["accepted", "valid"].includes(one);
      // What is undefined may go either way, but is never accepted.
      const isUndefined = () =>
        /has a value|never set/.test(message) || !passes(judge(problem, build(text, { flags: SANITIZED })).verdict);
      const agrees = [verdict, native].includes("compile-error")
        ? verdict === native
        : passes(verdict)
          ? verdict === native
          : !passes(native) || isUndefined();
      const isFalse = CAUSES.some(([cause, kinds]) => cause.test(message) && !kinds.includes(kind));
      if (!agrees || isFalse || verdict === "unjudged") faults.push(`${about}: ${native}, but ${verdict}: ${message}`);
    }
    assert.deepEqual(faults, []);
    assert.ok(verdicts.has("compile-error") && verdicts.size > 1, "some slips compile, and some do not");
  });
}
