// The labels of the Practice tab, and of a worksheet.

import { type Lang, type Phrase, say } from "../../language.ts";

const PRACTICE_WORDS = {
  medium: ["练习的方式", "How to practise"],
  practice: ["在线答题", "On screen"],
  sheet: ["练习纸", "Worksheet"],
  seed: ["第几套", "Version"],
  sameForAll: ["同一套，全班的题目相同。", "A version is the same for the whole class."],
  another: ["换一套", "Another"],
  withKey: ["附答案", "With the key"],
  print: ["打印", "Print"],
  version: ["第 {0} 套", "Version {0}"],
  edition: ["第 {0} 版", "Edition {0}"],
  editions: ["题目的版次", "Edition"],
  key: ["参考答案", "Key"],
  keyNote: ["写法或走法不同，只要正确，也算对。", "Any other correct wording or move is right too."],
  pupil: ["姓名", "Name"],
  class: ["班级", "Class"],
  o: ["白子", "white"],
  "*": ["黑子", "black"],
  "-": ["空位", "gap"],
} as const satisfies Record<string, Phrase>;

export type Words = (word: keyof typeof PRACTICE_WORDS, ...values: (string | number)[]) => string;

export function practiceWords(lang: Lang): Words {
  return (word, ...values) => say(lang, PRACTICE_WORDS[word], ...values);
}
