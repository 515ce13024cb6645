// What the knight's programs share: the board's constants, and the test of a jump.

import type { Summary } from "../../build/qipan.js";
import type { Language } from "./listings.ts";

export type Board = Summary & { puzzle: "knight" };

export function prelude({ rows, to, jumps, blocked, hobble }: Board, language: Language): string {
  const [dr, dc] = [1, 2].map((part) => jumps.map((jump) => jump[part]).join(", "));
  const points = (open: string, close: string) => blocked.map((point) => open + point.join(", ") + close).join(", ");
  const some = blocked.length > 0;
  if (language === "Python") {
    const leg = "\n    and (r + int(DR[i] / 2), c + DC[i] // 2)\n      not in BLOCKED";
    return `ROWS, TR, TC = ${rows}, ${to.join(", ")}
DR = [${dr}]
DC = [${dc}]${some ? `\nBLOCKED = {${points("(", ")")}}` : ""}

def can(r, c, i):
  x, y = r + DR[i], c + DC[i]
  return (0 <= x < ROWS and y <= TC${some ? "\n    and (x, y) not in BLOCKED" : ""}${some && hobble ? leg : ""})`;
  }
  const [constant, test] = language === "Java" ? ["static final int", "static boolean"] : ["const int", "bool"];
  const lookup = `
${constant} BLOCKED[][${language === "Java" ? "" : 2}] = {${points("{", "}")}};

${test} blocked(int r, int c) {
  for (int i = 0; i < ${blocked.length}; i++)
    if (BLOCKED[i][0] == r && BLOCKED[i][1] == c)
      return true;
  return false;
}`;
  const leg = "\n    && !blocked(r + DR[i] / 2, c + DC[i] / 2)";
  return `${constant} ROWS = ${rows}, TR = ${to[0]}, TC = ${to[1]};
${constant} DR[] = {${dr}};
${constant} DC[] = {${dc}};${some ? lookup : ""}

${test} can(int r, int c, int i) {
  int x = r + DR[i], y = c + DC[i];
  return x >= 0 && x < ROWS && y <= TC${some ? "\n    && !blocked(x, y)" : ""}${some && hobble ? leg : ""};
}`;
}
