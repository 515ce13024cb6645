import { type Board, prelude } from "./board.ts";
import type { Programs } from "./listings.ts";
import { javaClass } from "./syntax.ts";

/** The loops of C++ and Java round `add`, which adds the ways to r,c onto those to x,y. */
const loops = (add: string): string => `  for (int c = 0; c < TC; c++)
    for (int r = 0; r < ROWS; r++)
      for (int i = 0; i < 4; i++)
        if (can(r, c, i)) {
          int x = r + DR[i], y = c + DC[i];
          ${add}; @sum
        }`;

/** Long addition, nine digits to a cell, for counts past 64 bits. */
const BIG = `
typedef std::vector<int> Big;

void add(Big &a, const Big &b) {
  int carry = 0;
  for (size_t i = 0; i < b.size() || carry; i++) {
    if (i == a.size()) a.push_back(0);
    a[i] += carry + (i < b.size() ? b[i] : 0);
    carry = a[i] / 1000000000;
    a[i] %= 1000000000;
  }
}

void print(const Big &a) {
  printf("%d", a.empty() ? 0 : a.back());
  for (int i = (int)a.size() - 2; i >= 0; i--)
    printf("%09d", a[i]);
  puts("");
}
`;

export function countPrograms(board: Board): Programs {
  const { huge, cols } = board;
  const start = `ways[${board.from.join("][")}]`;
  const plainSum = "ways[x][y] += ways[r][c]";
  const javaTable = huge
    ? `  BigInteger[][] ways = new BigInteger[ROWS][${cols}];
  for (BigInteger[] row : ways)
    java.util.Arrays.fill(row, BigInteger.ZERO);`
    : `  long[][] ways = new long[ROWS][${cols}];`;
  return {
    "C++": `#include <cstdio>${huge ? "\n#include <vector>" : ""}

${prelude(board, "C++")}
${huge ? BIG : ""}
${huge ? "Big" : "long long"} ways[ROWS][${cols}];

int main() {
  ${start}${huge ? ".push_back(1)" : " = 1"}; @start
${loops(huge ? "add(ways[x][y], ways[r][c])" : plainSum)}
  ${huge ? "print(" : 'printf("%lld\\n", '}ways[TR][TC]); @answer
}`,
    Java: `${huge ? "import java.math.BigInteger;\n\n" : ""}${javaClass(`${prelude(board, "Java")}

public static void main(String[] args) {
${javaTable}
  ${start} = ${huge ? "BigInteger.ONE" : 1}; @start
${loops(huge ? "ways[x][y] = ways[x][y].add(ways[r][c])" : plainSum)}
  System.out.println(ways[TR][TC]); @answer
}`)}`,
    Python: `${prelude(board, "Python")}

ways = [[0] * ${cols} for r in range(ROWS)]
${start} = 1 @start
for c in range(TC):
  for r in range(ROWS):
    for i in range(4):
      if can(r, c, i):
        x, y = r + DR[i], c + DC[i]
        ${plainSum} @sum
print(ways[TR][TC]) @answer`,
  };
}
