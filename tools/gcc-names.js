// Asks g++ which names each of its headers supplies, and writes lab/src/build/gcc-names.txt. It takes some minutes.

import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { root } from "./run.js";

const EVERYTHING = "bits/stdc++.h";
const OF_C = `assert ctype errno fenv float inttypes limits locale math setjmp signal stdarg stddef stdint stdio stdlib
  string time wchar wctype`.split(/\s+/);
const OF_CPP = `algorithm array bitset chrono complex deque exception forward_list fstream functional initializer_list
  iomanip ios iosfwd iostream istream iterator limits list map memory new numeric ostream queue random ratio regex set
  sstream stack stdexcept streambuf string tuple type_traits typeinfo unordered_map unordered_set utility valarray
  vector ciso646 cstdbool memory.h malloc.h stdbool.h strings.h unistd.h`.split(/\s+/);
const HEADERS = [...OF_C.map((name) => `c${name}`), ...OF_C.map((name) => `${name}.h`), ...OF_CPP, EVERYTHING];

/** The arguments with which a class may turn out to be only declared. */
const ARGUMENTS = ["", "<int>", "<char>", "<int, int>", "<int, 1>"];

function gcc(header, standard, flags, lines = []) {
  const input = [`#include <${header}>`, "#line 1", ...lines, ""].join("\n");
  const command = [`-std=c++${standard}`, "-w", "-fno-diagnostics-show-caret", ...flags, "-xc++", "-"];
  return spawnSync("g++", command, {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    env: { ...process.env, LC_ALL: "C" },
  });
}

/** Those of some lines on which g++ finds an error with these words in it. */
function refused(header, standard, lines, words = "") {
  const errors = gcc(header, standard, ["-fsyntax-only"], lines).stderr.matchAll(/^<stdin>:(\d+):\d+: error: (.*)/gm);
  return new Set([...errors].filter(([, , text]) => text.includes(words)).map(([, line]) => lines[line - 1]));
}

/** Every word of a header, and those that it declares or defines, given any to choose from. */
function declared(header, standard, known) {
  const all = (flags, pattern) => new Set(gcc(header, standard, ["-E", "-P", ...flags]).stdout.match(pattern));
  const macros = all(["-dM"], /(?<=^#define )[a-zA-Z]\w*/gm);
  const words = [...all([], /\b([a-zA-Z]\w*|__gcd|__lg)\b/g)].filter(
    (word) => !macros.has(word) && (known?.has(word) ?? true),
  );
  const [global, std] = ["", "std"].map((scope) => {
    const lines = words.map((word, index) => `namespace _${index} { using ${scope}::${word}; }`);
    const bad = refused(header, standard, lines);
    return words.filter((_, index) => !bad.has(lines[index]));
  });
  return { words, global, std, names: new Set([...macros, ...global, ...std]) };
}

function study(header, whole) {
  const { words, global, std, names } = declared(header, 14, whole?.names);
  const sizes = std.flatMap((name) => ARGUMENTS.map((list) => `static_assert(sizeof(std::${name}${list}), "");`));
  const incomplete = refused(header, 14, sizes, "incomplete type");
  for (const line of incomplete) if (whole && !whole.incomplete.has(line)) names.delete(line.match(/std::(\w+)/)[1]);
  const clashes = refused(
    header,
    14,
    global.map((name) => `struct _ *${name};`),
  );
  return { words, names, incomplete, taken: new Set(global.filter((name) => clashes.has(`struct _ *${name};`))) };
}

const whole = study(EVERYTHING);
const studied = HEADERS.map((header) => (header === EVERYTHING ? whole : study(header, whole)));

/** For each set of headers, as a number with a bit for each, the names that just those have. */
function grouped(kind) {
  const groups = new Map();
  for (const name of [...whole[kind]].sort()) {
    const bits = studied.reduce((sum, own, index) => sum | (BigInt(own[kind].has(name)) << BigInt(index)), 0n);
    groups.set(bits, [...(groups.get(bits) ?? []), name]);
  }
  return [...groups].map(([bits, names]) => `${kind} ${bits.toString(16)} ${names.join(" ")}`);
}

let before = whole;
const newer = [17, 20].map((standard) => {
  const [old, now] = [before, declared(EVERYTHING, standard)];
  const words = new Set(old.words);
  before = now;
  const added = now.words.filter((word) => !words.has(word) || (now.names.has(word) && !old.names.has(word)));
  return `newer ${standard} ${added.sort().join(" ")}`;
});

const folders = gcc("cstddef", 14, ["-E", "-v"]).stderr.match(/(?<=^ )\/\S*c\+\+\/\d+$/gm);
const files = folders.flatMap((folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => `${file.parentPath}/${file.name}`.slice(folder.length + 1)),
);
const version = spawnSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).stdout.trim();
const lines = [
  `# Made by tools/gcc-names.js from g++ ${version} on Linux, with -std=c++14.`,
  `headers ${HEADERS.join(" ")}`,
  `files ${files
    .filter((file) => !file.includes("/detail/"))
    .sort()
    .join(" ")}`,
  ...newer,
  ...grouped("names"),
  ...grouped("taken"),
];
writeFileSync(`${root}lab/src/build/gcc-names.txt`, `${lines.join("\n")}\n`);
