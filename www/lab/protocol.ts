// What passes between the page, the scripts in compiler/ and the worker.

import type { Aim, Focus, Level, Look, Overture, Phrase, Stop, Trial, Variable } from "../../build/qipan_lab.js";

export type { Aim, Focus, Level, Look, Overture, Phrase, Stop, Trial, Variable };

export interface Job {
  problem: string;
  /** The file's name, or empty. */
  name: string;
  text: string;
  /** Whether inputs are still run once the verdict is known. */
  runsAll: boolean;
}

export type ClassRow = [file: string, verdict: string, judgement: Trial, notes: Phrase[]];

/** `load` has each of the compiler's files, gzipped. */
export type Order =
  | { load: Record<string, Blob> }
  | { judge: Job }
  | { tryInput: string }
  | { look: Look }
  | { tabulate: { rows: ClassRow[]; lang: string } };

/** Each order is answered by any news, and then by `done` or `failed`. */
export type News =
  | { overture: Overture }
  | { trial: Trial }
  | { judgement: Trial }
  | { badInput: Phrase }
  | { table: Blob }
  | { reached: number }
  | { stop: Stop | null };

export type Reply = News | { done: true } | { failed: string };

/** The line of a fault; and the one that runs next, while which the text cannot be edited. */
export interface Marks {
  faulty?: number;
  lit?: number;
}

export interface EditorHost {
  edited(text: string): void;
  /** A line has been picked while one is lit. */
  picked(line: number): void;
}

export interface Editor {
  readonly dom: HTMLElement;
  show(text: string, label: string, marks: Marks): void;
  /** The cursor stays where it was, or goes to the end. */
  focus(atEnd: boolean): void;
}

/** What compiler/index.js hands over. */
export interface Kit {
  /** The scripts that hold each file, and the size of them all as they are sent. */
  files: Record<string, string[]>;
  bytes: number;
  createEditor(host: EditorHost): Editor;
}
