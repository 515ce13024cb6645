// What every view of the lab is given.

import type { Command, Phrase, Snapshot } from "../../../build/qipan_lab.js";
import type { LabHost, LabLook } from "../api.ts";
import type { Download } from "../download.ts";
import type { Files } from "../files.ts";
import type { Words } from "../wording.ts";

/** Those of which a phone shows one at a time. */
export const PANES = ["picture", "variables", "stack", "output"] as const;

/** What the reader has chosen of time and layout, which are no business of the store's. */
export interface ViewChoices {
  speed: number;
  pane: (typeof PANES)[number];
  /** Whether the fields of the teacher's problem are unfolded. */
  editsProblem: boolean;
}

export interface Context {
  snapshot: Snapshot;
  look: LabLook;
  words: Words;
  host: LabHost;
  files: Files;
  download: Download;
  choices: ViewChoices;
  isSaved: boolean;
  editor: HTMLElement;
  figure?: HTMLElement;
  say(phrase: Phrase): string;
  send(command: Command): void;
  redraw(): void;
  sendToTeacher(): void;
  saveProblem(hasModel: boolean, name: string): void;
}
