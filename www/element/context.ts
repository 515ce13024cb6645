// What every view function is given.

import type { Field, Puzzle, Snapshot } from "../../build/qipan.js";
import { type Lang, say } from "../language.ts";
import type { Clipboard } from "./clipboard.ts";
import type { Sliders } from "./sliders.ts";
import type { StoreClient } from "./store-client.ts";
import { WORDS, type Word } from "./wording.ts";

/**
 * Where a figure stands. In an `article` it has a frame, and its panels fold one by one. The others are on qipan's
 * own page: a tab of it, with one panel at a time; beside a `verdict`, or a `run` that is stepped through; or filling
 * a projector's `screen`.
 */
export type Placement = "article" | "page" | "verdict" | "run" | "screen";

/** What a figure keeps from one drawing to the next. */
export interface Parts {
  readonly puzzle: Puzzle;
  readonly placement: Placement;
  readonly client: StoreClient;
  readonly clipboard: Clipboard;
  readonly sliders: Sliders;
  /** Draws the figure again, after a change that is no business of the store's. */
  readonly redraw: () => void;
}

export function fieldOf(snapshot: Snapshot | undefined, name: string): Field {
  return snapshot?.fields.find((field) => field.name === name) ?? { name, text: "", value: "" };
}

export class Context implements Parts {
  readonly puzzle: Puzzle;
  readonly placement: Placement;
  readonly client: StoreClient;
  readonly clipboard: Clipboard;
  readonly sliders: Sliders;
  readonly redraw: () => void;

  constructor(
    parts: Parts,
    readonly lang: Lang,
    readonly snapshot: Snapshot,
  ) {
    this.puzzle = parts.puzzle;
    this.placement = parts.placement;
    this.client = parts.client;
    this.clipboard = parts.clipboard;
    this.sliders = parts.sliders;
    this.redraw = parts.redraw;
  }

  say(word: Word, ...values: (string | number)[]): string {
    return say(this.lang, WORDS[word], ...values);
  }

  field(name: string): Field {
    return fieldOf(this.snapshot, name);
  }

  /** Sets an option on the reader's behalf; null resets it. */
  choose(option: string, value: string | null): void {
    this.client.send({ choose: { option, value } });
  }
}
