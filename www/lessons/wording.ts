// The lessons' own words. Their sentences are written in Rust.

import { type Lang, type Phrase, say } from "../language.ts";

const LESSON_WORDS = {
  opening: ["正在准备……", "Getting ready…"],
  first: ["回到开头", "To the start"],
  back: ["上一步", "Back"],
  play: ["播放", "Play"],
  pause: ["暂停", "Pause"],
  forward: ["下一步", "Forward"],
  last: ["跳到最后", "To the end"],
  speed: ["速度", "Speed"],
  scrubber: ["进度", "Position"],
  stepNumber: ["第几步", "Step number"],
  program: ["程序", "Program"],
  stack: ["调用栈", "Call stack"],
  queue: ["队列", "Queue"],
  more: ["还有 {0} 个", "{0} more"],
  removed: ["少了这一行", "This line is missing"],
  byLine: ["逐行执行", "Line by line"],
  size: ["大小", "Size"],
  input: ["输入", "Input"],
  whatIf: ["如果……会怎样？", "What if…"],
  toFault: ["跳到出错的那一步", "Go to where it shows"],
  toLab: ["我来写这道题", "Write it yourself"],
  keys: [
    "← → 翻步 · 空格 播放 · L 逐行执行 · Q 二维码 · Esc 退出",
    "← → step · Space plays · L line by line · Q QR code · Esc leaves",
  ],
} satisfies Record<string, Phrase>;

export type Words = (word: keyof typeof LESSON_WORDS, ...values: (string | number)[]) => string;

export function lessonWords(lang: Lang): Words {
  return (word, ...values) => say(lang, LESSON_WORDS[word], ...values);
}
