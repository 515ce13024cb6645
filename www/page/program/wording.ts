// The words of judging a program. What went wrong with one is said in Rust.

import type { Trial } from "../../lab/protocol.ts";
import type { Phrase } from "../../language.ts";

export const VERDICTS: Record<Trial["verdict"], Phrase> = {
  accepted: ["通过", "Accepted"],
  valid: ["符合规则，但和标准答案不同", "Valid, but not the reference answer"],
  format: ["格式不对", "Wrong format"],
  wrong: ["答案错误", "Wrong"],
  "compile-error": ["编译错误", "Compile error"],
  crashed: ["运行错误", "Crashed"],
  "too-slow": ["超时", "Too slow"],
  risky: ["有隐患", "Risky"],
};

export const PROGRAM_WORDS = {
  yourProgram: ["你的程序", "Your program"],
  run: ["运行", "Run"],
  runKeys: [
    "也可以按 Ctrl+Enter。程序只在这个浏览器里运行，不会上传。",
    "Or Ctrl+Enter. It runs in this browser, and is sent nowhere.",
  ],
  stop: ["停止", "Stop"],
  cancel: ["取消", "Cancel"],
  retry: ["再试一次", "Try again"],
  needsProblem: [
    "请先在上面选好题目，才知道用哪些输入来测。",
    "Choose your problem first: it decides the inputs to try.",
  ],
  firstRun: ["第一次运行要先载入编译器，约 {0} MB。", "The first run loads the compiler, about {0} MB."],
  download: ["正在载入编译器（约 {0} MB）", "Loading the compiler, about {0} MB"],
  start: ["正在启动编译器", "Starting the compiler"],
  compiling: ["正在编译", "Compiling"],
  running: ["正在运行", "Running"],
  judgingClass: ["正在评测第 {0} 份，共 {1} 份", "Judging program {0} of {1}"],
  missing: [
    "没能载入编译器：网络断了，或者 index.html 旁边没有 compiler 文件夹。你也可以自己运行程序，把它的输出粘贴过来检查。",
    "The compiler could not be loaded: the network is down, or the folder compiler is not beside index.html. You can also run the program yourself, and paste its output.",
  ],
  broken: [
    "编译器没能运行，可能是内存不够（需要约 1 GB）。你也可以自己运行程序，把它的输出粘贴过来检查。",
    "The compiler could not run, perhaps for lack of memory: it needs about 1 GB. You can also run the program yourself, and paste its output.",
  ],
  checkOutput: ["改为检查输出", "Check an output"],
  overdue: ["编译了 {0} 秒还没有结束，已经停止。", "It was still compiling after {0} s, and was stopped."],
  otherLanguage: [
    "这是 {0} 程序，网页只能运行 C 和 C++。请自己运行它，把输出粘贴过来；或者在终端里这样评测：",
    "This is {0}, and the page runs only C and C++. Run it yourself and paste its output; or judge it in a terminal:",
  ],
  atSourceLine: ["{0}：程序第 {1} 行", "{0}: line {1} of the program"],
  printedAt: ["{0}：看程序第 {1} 行的输出", "{0}: see what line {1} prints"],
  onInput: ["输入 {0}：{1}", "Input {0}: {1}"],
  input: ["输入", "Input"],
  stack: ["调用栈", "Call stack"],
  call: ["{0} 第 {1} 行", "{0}, line {1}"],
  deeper: ["还有 {0} 层", "{0} more"],
  expected: ["正确输出", "Expected"],
  foundAt: ["你的第 {0} 行", "Your line {0}"],
  compilerSaid: ["编译器的原话", "What the compiler said"],
  printed: ["程序的输出", "What it printed"],
  results: ["每组输入的结果", "The result on each input"],
  notRun: ["还没有运行", "not run yet"],
  ownTests: ["这些输入是棋盘自己准备的，不是评测系统的数据。", "These inputs are qipan's, not the judge's own."],
  otherInput: ["换一组输入", "Another input"],
  tryInput: ["运行这一组", "Run this one"],
  classTitle: ["{0} 份程序", "{0} programs"],
  file: ["文件", "File"],
  verdict: ["结果", "Verdict"],
  line: ["行", "Line"],
  hasNote: ["有提醒", "with a note"],
  groupFailing: ["{0} 人错在 {1}（{2}）", "{0} on {1}: {2}"],
  group: ["{0} 人{1}", "{0}: {1}"],
  garbled: ["有的文件里中文是乱码。", "Some files are not UTF-8."],
  readAsGbk: ["按 GBK 重新读取", "Read those as GBK"],
  goOn: ["继续评测", "Go on judging"],
  table: ["下载表格（CSV）", "Save as CSV"],
  wholeProgram: ["整个程序：{0}", "The whole program: {0}"],
  failsOn: ["{0}（输入 {1}）", "{0}, on input {1}"],
  stepThrough: ["单步查看", "Step through it"],
  stepThroughSample: ["用样例单步查看", "Step through the sample"],
  noSteps: [
    "程序还没执行到第一行就结束了，没有可看的步骤。",
    "The program ends before its first line, so it has no steps.",
  ],
  reached: ["正在运行，已经到第 {0} 步", "Running, now at step {0}"],
  closeClass: ["关闭", "Close"],
} as const satisfies Record<string, Phrase>;

export type ProgramWord = keyof typeof PROGRAM_WORDS;
