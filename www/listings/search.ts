import { type Board, prelude } from "./board.ts";
import type { Programs } from "./listings.ts";
import { javaClass, roomToRecurse } from "./syntax.ts";

/** `print` and `dfs`, in the syntax that C++ and Java share. */
const braces = (modifier: string, printf: string): string => `${modifier}void print(int k) {
  for (int i = 0; i <= k; i++)
    ${printf}(i < k ? "%d,%d->" : "%d,%d\\n",
      path[i][0], path[i][1]);
}

${modifier}void dfs(int r, int c, int k) { @enter
  path[k][0] = r; path[k][1] = c;
  if (r == TR && c == TC)
    print(k); @found
  for (int i = 0; i < 4; i++)
    if (can(r, c, i))
      dfs(r+DR[i], c+DC[i], k+1); @back
}`;

export function searchPrograms(board: Board): Programs {
  const start = board.from.join(", ");
  return {
    "C++": `#include <cstdio>

${prelude(board, "C++")}

int path[TC + 1][2];

${braces("", "printf")}

int main() { dfs(${start}, 0); }`,
    Java: javaClass(`${prelude(board, "Java")}

static int[][] path = new int[TC + 1][2];

${braces("static ", "System.out.printf")}

public static void main(String[] args) {
  dfs(${start}, 0);
}`),
    Python: `${roomToRecurse(board.cols)}${prelude(board, "Python")}

path = []

def dfs(r, c): @enter
  path.append(f'{r},{c}')
  if r == TR and c == TC:
    print('->'.join(path)) @found
  for i in range(4):
    if can(r, c, i):
      dfs(r + DR[i], c + DC[i]) @back
  path.pop()

dfs(${start})`,
  };
}
