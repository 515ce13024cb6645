// What passes between the page and the lessons, which are loaded only when one is opened. It holds no code.

import type { Pairs } from "../../build/qipan.js";
import type { FigureElement } from "../element/figure-element.ts";
import type { Lang, Phrase } from "../language.ts";

/** What the page knows of a lesson beforehand. */
export interface LessonEntry {
  problem: string;
  also: string[];
  title: Phrase;
}

/** What lessons/PROBLEM.js hands over. */
export interface LessonFile extends LessonEntry {
  idea: Phrase;
  format: Phrase;
  /** As HTML. */
  text: Phrase;
  sizes: string[];
  switches: { name: string; question: Phrase }[];
  /** Each with its text, what clang was given for that, and its module, gzipped and in base64. */
  programs: { name: string; text: string; compiled: string; module: string }[];
}

export interface LessonLook {
  lang: Lang;
  dark: boolean;
  isShown: boolean;
  isPresenting: boolean;
  isBare: boolean;
}

export interface LessonHost {
  figure: FigureElement;
  /** The lesson has come to another place, which a link would name by these pairs. */
  moved(pairs: Pairs): void;
  /** It can go on no further. */
  failed(): void;
  openLab(problem: string): void;
}

export interface Lessons {
  readonly dom: HTMLElement;
  /** Shows a lesson as a link has it. */
  open(file: LessonFile, pairs: Pairs): void;
  dress(look: LessonLook): void;
}

/** What lessons/index.js hands over. */
export type CreateLessons = (host: LessonHost, look: LessonLook) => Lessons;
