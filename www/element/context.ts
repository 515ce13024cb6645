// What every view function is given.

import type { Field, Puzzle, Snapshot } from "../../build/qipan.js";
import { type Lang, say } from "../language.ts";
import type { Clipboard } from "./clipboard.ts";
import type { StoreClient } from "./store-client.ts";
import { WORDS, type Word } from "./wording.ts";

export class Context {
  constructor(
    readonly puzzle: Puzzle,
    readonly lang: Lang,
    readonly snapshot: Snapshot,
    readonly client: StoreClient,
    readonly clipboard: Clipboard,
    /** Draws the figure again, after a change that is no business of the store's. */
    readonly redraw: () => void,
  ) {}

  say(word: Word, ...values: (string | number)[]): string {
    return say(this.lang, WORDS[word], ...values);
  }

  field(name: string): Field {
    return this.snapshot.fields[name] ?? { text: "", value: "" };
  }

  /** Sets an option on the reader's behalf; null resets it. */
  choose(option: string, value: string | null): void {
    this.client.send({ choose: { option, value } });
  }
}
