// The teaching programs. In their sources, `@tag` ends a line that a step can light, and may bring a comment.

import type { Summary } from "../../build/qipan.js";
import { type Lang, type Phrase, say } from "../language.ts";
import { countPrograms } from "./count.ts";
import { searchPrograms } from "./search.ts";
import { stonesPrograms } from "./stones.ts";

export type Language = "C++" | "Java" | "Python";

export type Programs = Partial<Record<Language, string>>;

export interface Line {
  code: string;
  comment: string;
  tag?: string;
}

const COMMENTS: Record<string, Phrase | undefined> = {
  "solve-base": ["递归边界", "base case"],
  "tait-base": ["递归边界", "base case"],
  found: ["到达终点", "the target"],
  back: ["回溯", "backtrack"],
  sum: ["递推", "add it on"],
};

export function listings(summary: Summary, lang: Lang): Map<Language, Line[]> {
  const programs =
    summary.puzzle === "stones"
      ? stonesPrograms(summary)
      : summary.view === "count"
        ? countPrograms(summary)
        : searchPrograms(summary);
  const entries = Object.entries(programs).map(([language, source]): [Language, Line[]] => {
    const lines = source.split("\n").map((line) => {
      const [code = "", tag] = line.split(" @");
      const comment = COMMENTS[tag ?? ""];
      return { code, tag, comment: comment ? `  ${language === "Python" ? "#" : "//"} ${say(lang, comment)}` : "" };
    });
    return [language as Language, lines];
  });
  return new Map(entries);
}
