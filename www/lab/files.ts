// Reads the reader's files: a program, a class's, a teacher's problem, an input or an expected output.

import { type Command, type Intake, sortFiles } from "../../build/qipan_lab.js";
import type { Handed } from "../dropped.ts";
import { type Encoding, likelyEncoding } from "../encodings.ts";
import { say } from "../language.ts";
import type { LabHost, LabLook } from "./api.ts";
import { bundleOf, bytesOf, isZip, Refusal } from "./bundle.ts";
import { sentInFile } from "./sent.ts";
import { labWords, type Words } from "./wording.ts";

/** The characters that are kept of a program: more than the longest that is judged. */
const MAX_SOURCE = 250_000;
/** The largest input or expected output. */
const MAX_MEGABYTES = 16;
const MOST_NAMED = 3;

type Texts = [name: string, text: string][];

const TYPING = { input: "typeInput", expected: "typeExpected", pasted: "typeOutput" } as const;

export type TextName = keyof typeof TYPING;

/** The command that sets one of the texts beside a program. */
export const typing = (name: TextName, text: string): Command => ({ [TYPING[name]]: text }) as Command;

const asSources = (texts: Texts): Texts => texts.map(([name, text]) => [name, text.slice(0, MAX_SOURCE)]);

/** As a register is: by pinyin, and with 2 before 10. */
const { compare } = new Intl.Collator("zh", { numeric: true });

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

  private get words(): Words {
    return labWords(this.look().lang);
  }

  forget(): void {
    this.error = this.rereading = undefined;
  }

  /** One program, a class's or a problem's files. With `areTests`, the reader has said which. */
  take(handed: Handed[] | Promise<Handed[]>, areTests = false): Promise<void> {
    return this.attempt(async () => {
      const all = await Promise.resolve(handed).catch(() => {
        throw new Refusal(this.words("badDrop"));
      });
      const [first, second] = all;
      if (first && !second && !areTests && !isZip(first.path) && !first.path.includes("/"))
        await this.takeOne(first.file);
      else await this.takeMany(all, areTests);
    });
  }

  takeText(file: File, name: TextName): Promise<void> {
    return this.attempt(async () => {
      if (file.size > MAX_MEGABYTES << 20) throw new Refusal(this.words("tooLarge", file.name, MAX_MEGABYTES));
      this.decode([[file.name, await bytesOf(file, this.words)]], (texts) => typing(name, texts[0]?.[1] ?? ""));
    });
  }

  /** Shows the reader why something was refused. */
  async attempt(work: () => unknown): Promise<void> {
    this.forget();
    try {
      await work();
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      this.error = thrown.message;
      this.changed();
    }
  }

  private async takeOne(file: File): Promise<void> {
    if (this.look().puzzle && this.host.isOutput(file)) return this.host.checkOutput(file);
    // One that a pupil has sent ends with its input and its expected output, each character as up to three.
    const start = new File([file.slice(0, (6 * MAX_MEGABYTES + 1) << 20)], file.name);
    this.decode([[file.name, await bytesOf(start, this.words)]], (texts) => {
      const text = texts[0]?.[1] ?? "";
      const openSent = sentInFile(text);
      return openSent ? { openSent } : { receive: [file.name, text.slice(0, MAX_SOURCE)] };
    });
  }

  private async takeMany(all: Handed[], areTests: boolean): Promise<void> {
    const { title, listing, read } = await bundleOf(all, this.words);
    const intake: Intake = JSON.parse(sortFiles(JSON.stringify(listing), areTests));
    if ("refused" in intake) throw new Refusal(say(this.look().lang, intake.refused));
    const contents = await read("problem" in intake ? intake.problem : intake.class);
    const files = listing.map(([path], index): [string, Uint8Array] => [path, contents[index] ?? new Uint8Array()]);
    if (title !== undefined) files.sort(([one], [other]) => compare(one, other));
    this.decode(files, (texts) =>
      "problem" in intake ? { own: { open: [title ?? "", texts] } } : { receiveClass: asSources(texts) },
    );
  }

  private decode(files: [name: string, bytes: Uint8Array][], command: (texts: Texts) => Command): void {
    const { host } = this;
    const read = files.map(([name, bytes]) => {
      try {
        return { name, bytes, text: host.decode(bytes) };
      } catch (thrown) {
        throw new Refusal((thrown as Error).message);
      }
    });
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
