// Reads the reader's files: programs, an input or an expected output.

import type { Command } from "../../build/qipan_lab.js";
import { type Encoding, likelyEncoding } from "../encodings.ts";
import type { LabHost, LabLook } from "./api.ts";
import { labWords } from "./wording.ts";

/** The bytes that are read of a program: more than the longest that is judged. */
const MAX_SOURCE = 500_000;
/** The largest input or expected output. */
const MAX_MEGABYTES = 16;
const MOST_NAMED = 3;

type Texts = [name: string, text: string][];

const TYPING = { input: "typeInput", expected: "typeExpected", pasted: "typeOutput" } as const;

export type TextName = keyof typeof TYPING;

/** The command that sets one of the texts beside a program. */
export const typing = (name: TextName, text: string): Command => ({ [TYPING[name]]: text }) as Command;

export class Files {
  /** Why the last files could not be taken. */
  error?: string;
  /** Where some of them were not UTF-8, how to read those again. */
  rereading?: Encoding & { files: string; again(): void };

  constructor(
    private readonly host: LabHost,
    private readonly send: (command: Command) => void,
    private readonly look: () => LabLook,
    private readonly changed: () => void,
  ) {}

  forget(): void {
    this.error = this.rereading = undefined;
  }

  async takePrograms(files: File[]): Promise<void> {
    const [first, second] = files;
    if (first && !second && this.look().puzzle && this.host.isOutput(first)) this.host.checkOutput(first);
    else if (first) await this.take(files, MAX_SOURCE, (receive) => ({ receive }));
  }

  async takeText(file: File, name: TextName): Promise<void> {
    if (file.size > MAX_MEGABYTES << 20)
      return this.refuse(labWords(this.look().lang)("tooLarge", file.name, MAX_MEGABYTES));
    await this.take([file], file.size, (texts) => typing(name, texts[0]?.[1] ?? ""));
  }

  private refuse(error: string): void {
    this.error = error;
    this.changed();
  }

  private async take(files: File[], most: number, command: (texts: Texts) => Command): Promise<void> {
    const { host } = this;
    const read: { name: string; bytes: Uint8Array; text: string }[] = [];
    this.forget();
    for (const file of files) {
      const buffer = await file
        .slice(0, most)
        .arrayBuffer()
        .catch(() => undefined);
      if (!buffer) return this.refuse(labWords(this.look().lang)("unreadable", file.name));
      const bytes = new Uint8Array(buffer);
      try {
        read.push({ name: file.name, bytes, text: host.decode(bytes) });
      } catch (thrown) {
        return this.refuse((thrown as Error).message);
      }
    }
    const garbled = read.filter(({ text }) => likelyEncoding(text));
    const encoding = garbled[0] && likelyEncoding(garbled[0].text);
    const names = garbled.map(({ name }, index) => (index < MOST_NAMED ? name : "…")).slice(0, MOST_NAMED + 1);
    const again = (): void => {
      this.forget();
      const textOf = (bytes: Uint8Array, text: string) =>
        likelyEncoding(text) ? host.decode(bytes, likelyEncoding(text)?.label) : text;
      this.send(command(read.map(({ name, bytes, text }) => [name, textOf(bytes, text)])));
    };
    this.rereading = encoding && { ...encoding, files: names.join(", "), again };
    this.send(command(read.map(({ name, text }) => [name, text])));
  }
}
