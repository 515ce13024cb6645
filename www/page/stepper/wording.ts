// The labels of stepping through a program. The sentence of a step is said in Rust.

import { type Lang, type Phrase, say } from "../../language.ts";

const STEPPER_WORDS = {
  title: ["单步查看", "Stepping"],
  titleOn: ["单步查看：输入 {0}", "Stepping on input {0}"],
  edit: ["修改程序", "Edit the program"],
  source: [
    "你的程序。点一行，或按回车，跳到它下一次执行",
    "Your program. Click a line, or press Enter, to go to its next run",
  ],
  sourceHint: ["点一行代码，跳到它下一次执行。", "Click a line to go to its next run."],
  over: ["不进函数", "Over"],
  overBack: ["退回一行，不进入函数", "Back a line, over any call"],
  overOn: ["执行一行，不进入函数", "On a line, over any call"],
  out: ["跳出函数", "Out"],
  outBack: ["退回本次调用之前", "Back to before this call"],
  outOn: ["执行完本次调用", "Finish this call"],
  printed: ["输出", "Output"],
  printedBack: ["上一行输出", "The last printed line"],
  printedOn: ["下一行输出", "The next printed line"],
  fault: ["到出错处", "To the fault"],
  board: ["棋盘显示", "On the board"],
  stack: ["调用栈", "Call stack"],
  atLine: ["第 {0} 行", "line {0}"],
  deeper: ["还有 {0} 层", "{0} more"],
  output: ["到现在的输出", "Output so far"],
  noOutput: ["还没有输出", "Nothing yet"],
  outputIsCut: ["后面的输出太长，不显示了。", "The rest is too long to show."],
  variables: ["变量", "Variables"],
  tree: ["递归树", "Recursion tree"],
  globals: ["全局变量", "Globals"],
  noVariables: ["没有变量", "No variables"],
  unset: ["未赋值", "not set"],
  unsetCells: ["? 是还没有赋值的元素", "? is a cell that is not set"],
  empty: ["空的", "empty"],
  changed: ["刚变过", "just changed"],
  beyond: ["越界", "beyond"],
  startAt: ["从下标", "From index"],
  above: ["上面还有 {0} 层", "{0} more levels above"],
  earlier: ["更早的 {0} 次调用", "{0} earlier calls"],
  times: ["第 {0} 次", "× {0}"],
  repeats: [
    "橙色的调用，参数和以前的某次完全相同。只求条数时，把算过的结果存起来，就不必再算。",
    "An orange call has the same arguments as an earlier one. For a count, store each result, and it need not be made again.",
  ],
  keys: [
    "O 不进函数 · U 跳出函数 · N 下一行输出（加 Shift 是后退） · F 到出错处",
    "O over · U out · N next output (Shift goes back) · F the fault",
  ],
} as const satisfies Record<string, Phrase>;

export type StepperWord = keyof typeof STEPPER_WORDS;
export type Words = (word: StepperWord, ...values: (string | number)[]) => string;

export function stepperWords(lang: Lang): Words {
  return (word, ...values) => say(lang, STEPPER_WORDS[word], ...values);
}
