// The labels of a round of questions. Each question is worded in Rust.

import { type Lang, type Phrase, say } from "../language.ts";

const PRACTICE_WORDS = {
  place: ["第 {0} 题", "Question {0}"],
  again: ["重做第 {0} 题", "Question {0}, again"],
  right: ["答对了", "Right"],
  wrong: ["答错了", "Wrong"],
  waiting: ["还没有答", "not answered"],
  cheer: ["答对了！", "Right!"],
  pity: ["不对。", "Not quite."],
  corrected: ["正确答案：", "The answer:"],
  yourAnswer: ["你的答案", "Your answer"],
  asking: ["确定", "Answer"],
  mistake: ["看正确答案", "Show the answer"],
  answer: ["下一题", "Next question"],
  finish: ["看成绩", "See the score"],
  replay: ["再看一遍", "Replay"],
  perfect: ["全部答对！", "All right!"],
  mended: ["错题都订正了！", "Every miss is put right!"],
  missed: ["还有 {0} 题没答对。", "Missed: {0}."],
  firstScore: ["第一遍的成绩是 {0} / {1}。", "The first time, it was {0} / {1}."],
  retry: ["重做错题", "Retry the misses"],
  another: ["换一套题", "Another round"],
} as const satisfies Record<string, Phrase>;

export type Words = (word: keyof typeof PRACTICE_WORDS, ...values: (string | number)[]) => string;

export function practiceWords(lang: Lang): Words {
  return (word, ...values) => say(lang, PRACTICE_WORDS[word], ...values);
}
