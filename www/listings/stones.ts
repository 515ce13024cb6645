import type { Summary } from "../../build/qipan.js";
import type { Programs } from "./listings.ts";
import { javaClass, roomToRecurse } from "./syntax.ts";

/** `move` and `solve` of the textbook's method, in the syntax that C++ and Java share. */
const braces = (modifier: string): string => `${modifier}void move(int k) {
  for (int i = 0; i < 2; i++) {
    row[gap + i] = row[k + i];
    row[k + i] = '-';
  }
  gap = k;
  print();
}

${modifier}void solve(int n) {
  if (n == 4) { @solve-base
    move(4); move(8); move(2);
    move(7); move(1);
    return;
  }
  move(n); @solve-reduce1
  move(2 * n - 1); @solve-reduce2
  solve(n - 1);
}`;

const FILL = `  for (int i = 1; i <= N; i++) {
    row[i] = 'o';
    row[N + i] = '*';
  }
  row[gap] = row[gap + 1] = '-';
  print(); @start
  solve(N);`;

const byOnes = (smallest: number, base: string): string => `def solve(n):
  if n == ${smallest}: @solve-base
    ${base}
    return
  move(n) @solve-reduce1
  move(2 * n - 1) @solve-reduce2
  solve(n - 1)`;

/** Tait's recursion on the part of the row whose cell k is `at + way * k`. */
const tait = (name: string): string => `TAIT = [(2, 5, 8, 1), (2, 8, 5, 10, 1),
  (2, 8, 4, 9, 12, 1),
  (2, 11, 5, 10, 7, 14, 1)]

def ${name}(n, at=0, way=1):
  if n < 8: @${name}-base
    for k in TAIT[n - 4]:
      move(at + way * k)
    return
  move(at + way * 2) @${name}-reduce1
  move(at + way * (2*n - 3)) @${name}-reduce2
  ${name}(n - 4, at + way * 4, way)
  move(at + way * 2*n) @${name}-finish1
  move(at + way) @${name}-finish2`;

const PYTHON: Record<string, string> = {
  textbook: byOnes(4, "for k in (4, 8, 2, 7, 1):\n      move(k)"),
  pattern: byOnes(2, "move(2)\n    row[1], row[3] = '-', row[1]\n    show()"),
  tait: tait("solve"),
  shortest: `${tait("tait")}

SMALL = [(4, 8, 2, 7, 1),
  (3, 8, 11, 2, 7, 1),
  (6, 3, 10, 5, 2, 9, 1),
  (7, 2, 12, 6, 3, 8, 11, 1)]

def solve(n):
  if n < 8: @solve-base
    for k in SMALL[n - 4]:
      move(k)
    return
  move(n) @solve-reduce1
  move(2 * n - 2) @solve-reduce2
  move(2) @solve-reduce3
  tait(n - 4, 2 * n - 5, -1)
  move(2 * n - 3) @solve-finish1
  move(1) @solve-finish2`,
};

export function stonesPrograms({ n, method }: Summary & { puzzle: "stones" }): Programs {
  const Python = `${roomToRecurse(n)}N = ${n}
row = list(' ' + 'o'*N + '*'*N + '--')
gap = 2 * N + 1

def show():
  print(''.join(row[1:]))

def move(k):
  global gap
  row[gap:gap + 2] = row[k:k + 2]
  row[k:k + 2] = '--'
  gap = k
  show()

${PYTHON[method]}

show() @start
solve(N)`;
  if (method !== "textbook") return { Python };
  return {
    "C++": `#include <cstdio>

const int N = ${n};
char row[2 * N + 4];
int gap = 2 * N + 1;

void print() { puts(row + 1); }

${braces("")}

int main() {
${FILL}
}`,
    Java: javaClass(`static final int N = ${n};
static char[] row = new char[2 * N + 3];
static int gap = 2 * N + 1;

static void print() {
  System.out.println(
    new String(row, 1, 2 * N + 2));
}

${braces("static ")}

public static void main(String[] args) {
${FILL}
}`),
    Python,
  };
}
