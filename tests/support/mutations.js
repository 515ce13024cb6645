// One-token changes to the right programs of tests/data/programs, under the kind of mistake that each is.
// In a change, `[old|new]` marks the token within enough of the program to find it.

export const MUTATIONS = {
  stones: {
    label: ["step%[2|3]d", "step[%2d|%d]:", "%2d[:|;]"],
    counter: ["step = [0|1];", "step[++|--]", "step[++|])"],
    newline: ['printf("[\\n|]")'],
    width: [
      "(int i = [1|2]; i <= 2 * n + 2",
      "(int i = [1|0]; i <= 2 * n + 2",
      "i [<=|<] 2 * n + 2",
      "2 * n + [2|3]; i++",
      "2 * n + [2|0]; i++",
      "i <= [2|1] * n + 2",
    ],
    copy: [
      "j = [0|1]",
      "j < [2|1]",
      "j < [2|3]",
      "row[gap [+|-] j]",
      "= row[k [+|-] j]",
      "= row[k + [j|0]]",
      "row[k + [j|0]] = '-'",
      "j] = ['-'|'o']",
    ],
    gap: ["gap [=|==] k", "gap = [k|n];"],
    base: ["m == [4|5]", "m == [4|3]", "m [==|>=] 4"],
    "no return": ["    [return|];\n  }"],
    "base move": [
      "move([4|3])",
      "move([4|5])",
      "move([8|7])",
      "move([8|9])",
      "move([2|1])",
      "move([2|3])",
      "move([7|6])",
      "move([1|2])",
      "move([1|7])",
    ],
    move: ["move([m|n]);", "move([2|1] * m", "2 * [m|n] - 1", "2 * m - [1|2]", "2 * m - [1|0]", "2 * m [-|+] 1"],
    recursion: ["solve(m - [1|2])", "[solve|](m - 1)", "solve([n|4])"],
    start: [
      "i [<=|<] n;",
      "i = n + [1|0];",
      "i = n + [1|2];",
      "i [<=|<] 2 * n;",
      "gap = 2 * n + [1|0]",
      "row[gap + [1|0]] = '-'",
    ],
    "no start row": ["[print|int]();\n  solve"],
    "no n": ['[scanf|]("%d", &n)'],
  },
  routes: {
    jumps: [
      "{[2|1], 1, -1",
      "{2, [1|2], -1",
      "1, [-1|1], -2",
      "-1, [-2|2]}",
      "-1, [-2|-3]}",
      "= {[1|2], 2, 2",
      "2, 2, [1|-1]}",
      "r [+|-] DR",
      "c + [DC|DR]",
    ],
    loop: ["i = [0|1]; i < 4", "i < [4|3]", "i < [4|2]"],
    edge: ["x [>=|>] 0", "x >= [0|-1]", "x [<=|<] 4", "x <= [4|5]", "y [<=|<] 8"],
    target: ["r == [4|3]", "c == [8|7]", "4 [&&|or] c", "r [==|<=] 4"],
    unmark: ["= [false|true]", "] [=|==] false"],
    path: ["rows[k] = [r|c]", "cols[k] = [c|r]", "k + [1|0]", "k + [1|2]"],
    printing: ["i = [0|1]; i < k", "i [<|<=] k", "i < [k|k - 1];", "rows[[k|0]], cols[k]"],
    newline: ['printf("[\\n|]")'],
    start: ["search([0|1], 0", "search(0, [0|1]", "search(0, 0, [0|1])"],
    counter: ["total = [0|1]", "total[++|--]", "total[++|];"],
  },
  count: {
    overflow: ["[long long|int] ways"],
    sides: ["&n, &[m|n]", "y <= [m|n]"],
    edge: ["y [<=|<] m", "y = [1|2]", "] [>=|>] 1"],
    loop: ["i < [4|3]", "x = [x1|x2]"],
    sum: ["] [+=|=] ways", "y1] = [1|2]", "y1] = [1|0]"],
  },
};

/** The program with a change made. It must apply in just one place. */
export function mutate(source, change) {
  const [, before, old, replacement, after] = change.match(/^(.*)\[([^[|]*)\|([^\]]*)\](.*)$/s);
  const parts = source.split(before + old + after);
  if (parts.length !== 2) throw new Error(`${change} applies in ${parts.length - 1} places`);
  return parts.join(before + replacement + after);
}
