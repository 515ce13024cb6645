// What passes between the page, the scripts in compiler/ and the worker.

import type { Overture, Phrase, Trial } from "../../build/qipan_lab.js";

export type { Overture, Phrase, Trial };

export interface Job {
  problem: string;
  /** The file's name, or empty. */
  name: string;
  text: string;
  /** Whether inputs are still run once the verdict is known. */
  runsAll: boolean;
}

export type ClassRow = [file: string, verdict: string, judgement: Trial];

/** `load` has each of the compiler's files, gzipped. */
export type Order =
  | { load: Record<string, Blob> }
  | { judge: Job }
  | { tryInput: string }
  | { tabulate: { rows: ClassRow[]; lang: string } };

/** Each order is answered by any news, and then by `done` or `failed`. */
export type News =
  { overture: Overture } | { trial: Trial } | { judgement: Trial } | { badInput: Phrase } | { table: Blob };

export type Reply = News | { done: true } | { failed: string };

export interface Editor {
  readonly dom: HTMLElement;
  /** Shows a text, and marks a line of it. */
  show(text: string, label: string, faulty?: number): void;
  focus(): void;
}

/** What compiler/index.js hands over. */
export interface Kit {
  /** The scripts that hold each file, and the size of them all as they are sent. */
  files: Record<string, string[]>;
  bytes: number;
  createEditor(edited: (text: string) => void): Editor;
}
