// What passes between the page and the lab, which is loaded only when it is opened. It holds no code.

import type { Pairs, Puzzle } from "../../build/qipan.js";
import type { Command } from "../../build/qipan_lab.js";
import type { Handed } from "../dropped.ts";
import type { FigureElement } from "../element/figure-element.ts";
import type { Lang } from "../language.ts";
import type { Modal } from "../page/share/modal.ts";

/** What the address says of the lab. */
export interface LabPlace {
  problem: string | null;
  stepping: boolean;
  /** Whether the program is someone else's. */
  viewing: boolean;
}

/** How the page has it shown. */
export interface LabLook {
  lang: Lang;
  dark: boolean;
  isShown: boolean;
  isPresenting: boolean;
  /** The puzzle whose Check tab it stands in, if it does. */
  puzzle?: Puzzle;
}

export interface LabHost {
  /** Its place or its figure has changed. */
  moved(): void;
  createFigure(puzzle: Puzzle): FigureElement;
  createModal(changed: () => void): Modal;
  /** A file's text, by its byte-order mark, or else by `encoding` or the link's. An error has a message for the reader. */
  decode(bytes: Uint8Array, encoding?: string): string;
  /** Templates of the page's: the fold that has a problem's tests, and the button that clears all saved work. */
  homework(problem: string): unknown;
  forgetButton(): unknown;
  /** On the Check tab: turns to checking an output, perhaps one that has been pasted or chosen. */
  checkOutput(output?: string | File): void;
  /** Whether a text that has been pasted over the whole program, or a file, is an output. */
  isOutput(pasted: string | File): boolean;
}

export interface Lab {
  readonly dom: HTMLElement;
  /** The work in hand, for where the lab itself is not shown. */
  readonly status: HTMLElement;
  readonly place: LabPlace;
  /** The board that it shows, if any. */
  readonly figure?: FigureElement;
  dress(look: LabLook): void;
  send(command: Command): void;
  receive(files: Handed[] | Promise<Handed[]>): Promise<void>;
  /** Opens the program that a link carries. */
  openLink(pairs: Pairs): void;
  /** Gives the editor the focus, with this range selected. */
  focus(from: number, to: number): void;
  /** Drops every draft and result. */
  forget(): void;
}

/** What compiler/lab.js hands over. */
export type CreateLab = (host: LabHost, look: LabLook) => Promise<Lab>;
