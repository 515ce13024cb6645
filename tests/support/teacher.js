// A teacher's problem, the sum of n numbers, and what a class hands in for it.

import { strToU8, zipSync } from "fflate";

export const program = (body, globals = "") =>
  `#include <cstdio>\n#include <cstdlib>\n${globals}\nint main() {\n${body}\nreturn 0;\n}\n`;

const SUMS = `int n;
scanf("%d", &n);
long long sum = 0;
for (int i = 0; i < n; i++) {
  scanf("%d", &a[i]);
  sum += a[i];
}
printf("%lld\\n", sum);`;

/** The right program, with some words replaced. */
export const sums = (from = "", to = "") => program(SUMS, "int a[1000];").replace(from, to);
export const withFiles = (lines) => sums("int n;", `${lines}\nint n;`);

export const GENERATOR = program(`int n, seed;
scanf("%d%d", &n, &seed);
srand(seed);
printf("%d\\n", n);
while (n--) printf("%d ", rand() % 100);`);

const test = (numbers) => [
  `${numbers.length}\n${numbers.join(" ")}\n`,
  `${numbers.reduce((sum, one) => sum + one, 0)}\n`,
];
const TESTS = { 1: [5], 2: [1, 2, 3], 9: Array(200).fill(7), 10: [2e9, 2e9] };

export const PROBLEM = Object.fromEntries(
  Object.entries(TESTS).flatMap(([name, numbers]) =>
    test(numbers).map((text, side) => [`${name}.${side ? "out" : "in"}`, text]),
  ),
);

export const without = (files, ...names) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !names.includes(name)));

export const CLASS = {
  "source/张三/sum.cpp": sums(),
  "source/李四/sum.cpp": sums("a[1000]", "a[100]"),
  "source/王五/sum.cpp": sums("a[1000]", "a[101]"),
  "source/赵六/sum.cpp": sums("sum += a[i]", "sum = a[i]"),
  "source/孙七/sum.cpp": sums("sum = 0", "sum = 1"),
  "source/周八/sum.py": "print(5)",
  "source/吴九/sum.cpp": sums("int n;", "int n"),
  "source/吴九/sum.exe": "MZ",
  "source/.DS_Store": "\0",
};

/** A zip, as a file field takes it. */
export function zipOf(name, files) {
  const entries = Object.entries(files).map(([path, text]) => [path, typeof text === "string" ? strToU8(text) : text]);
  return { name, mimeType: "application/zip", buffer: Buffer.from(zipSync(Object.fromEntries(entries))) };
}
