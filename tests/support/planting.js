// Plants single bugs in right programs, and asks the lab for their causes.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../tools/run.js";
import { NodeLab } from "./node-lab.js";
import { data } from "./pages.js";
import { seeded } from "./random.js";

/** Right programs that stand elsewhere. */
const OTHERS = {
  "luogu-1259": ["tests/data/styles/luogu-1259/textbook.cpp", "tests/data/styles/luogu-1259/string.cpp"],
  "ybt-1327": ["tests/data/styles/ybt-1327/padded.cpp"],
  "ybt-5.5": ["tests/data/submissions/routes-right.cpp"],
  "luogu-1644": ["tests/data/submissions/count-right.cpp", "tests/data/causes/count-margin.cpp"],
  "codevs-1219": ["src/programs/journey/main.cpp", "tests/data/submissions/count-table-right.c"],
  "luogu-1002": ["src/problems/pawn/model.cpp"],
  "luogu-1605": ["src/problems/maze/model.cpp"],
  "ybt-1219": ["src/problems/tour/model.cpp"],
  "luogu-1443": ["src/problems/jumps/model.cpp"],
};

const folders = readdirSync(join(root, "tests/data/right")).filter((name) => !name.endsWith(".md"));

/** Each with its problem, its file's name and its text. */
export const RIGHT = [
  ...folders.flatMap((problem) =>
    readdirSync(join(root, "tests/data/right", problem)).map((name) => [
      problem,
      name,
      data(`right/${problem}/${name}`),
    ]),
  ),
  ...Object.entries(OTHERS).flatMap(([problem, paths]) =>
    paths.map((path) => [problem, path.split("/").at(-1), readFileSync(join(root, path), "utf8")]),
  ),
];

const TWINS = "n m,x y,i j,a b,dx dy,nx ny,sx sy,fx fy,tx ty,r c,dr dc,nr nc,true false".split(",");

/** What may be found, and what may be put in its place. */
const SLIPS = [
  [
    /(?<![<>-])[<>]=?(?![<>])|[=!]=/g,
    (old) => ({ "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!=", ">="], "!=": ["=="] })[old],
  ],
  [/\b\d+\b/g, (old) => [Number(old) + 1, Math.abs(old - 1)]],
  [/(?<![-+])[-+](?![-+>])/g, (old) => [old === "+" ? "-" : "+"]],
  [/&&|\|\||\+=/g, (old) => ({ "&&": ["||"], "||": ["&&"], "+=": ["="] })[old]],
  [
    /\b[a-z]+\b/g,
    (old) =>
      TWINS.flatMap((pair) => (pair.split(" ").includes(old) ? pair.split(" ").filter((one) => one !== old) : [])),
  ],
];

/** A program with one token changed, outside its literals, comments and directives; and the line of that. */
function plant(source, random) {
  const code = source.replace(/"[^"\n]*"|'[^'\n]*'|\/\/.*|#.*/g, (text) => " ".repeat(text.length));
  const [pattern, others] = SLIPS[random(SLIPS.length)];
  const choices = [...code.matchAll(pattern)].flatMap((found) => others(found[0]).map((other) => [found, other]));
  if (choices.length === 0) return plant(source, random);
  const [{ 0: old, index }, other] = choices[random(choices.length)];
  const text = source.slice(0, index) + other + source.slice(index + old.length);
  return { text, line: source.slice(0, index).split("\n").length, change: `${old} → ${other}` };
}

/** A line, and where that sets a constant or a table of them, each line that names what it sets. */
function actingOn(line, source) {
  const lines = source.split("\n");
  const sets = /^\s*(static )?const |^\s*(static )?int .*\] ?= ?\{/.test(lines[line - 1]);
  const names = sets ? [...lines[line - 1].matchAll(/(\w+)(?:\[\w*\])* ?=/g)].map(([, name]) => name) : [];
  const isNaming = (text) => names.some((name) => new RegExp(`\\b${name}\\b`).test(text));
  return [line, ...lines.flatMap((text, at) => (isNaming(text) ? [at + 1] : []))];
}

/** The verdict on a program, as soon as the lab has one. */
export async function verdictOn(problem, name, text) {
  const { store, worker } = new NodeLab(problem);
  store.send(JSON.stringify({ receive: [name, text] }));
  for (;;) {
    const { overall } = JSON.parse(store.snapshot("en")).results;
    if (overall) return overall;
    store.reply(store.serial(), await worker.serve(store.job()));
  }
}

/** So many programs with a planted bug whose answer is wrong, each right program in turn. */
export async function* wrongAnswers(seed, count, programs = RIGHT) {
  const random = seeded(seed);
  for (let found = 0, turn = random(programs.length); found < count; turn++) {
    const [problem, name, source] = programs[turn % programs.length];
    const { text, line, change } = plant(source, random);
    const { input, result } = await verdictOn(problem, name, text);
    if (result.verdict !== "wrong") continue;
    found++;
    const isHit = actingOn(line, source).some((one) => result.causeLines.includes(one));
    yield { problem, name, text, line, change, input, result, isHit };
  }
}
