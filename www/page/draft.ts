// What a learner has chosen and pasted on one puzzle's Check tab. It is kept from visit to visit.

import { type Link, languageOfSource, type Pairs, type Puzzle } from "../../build/qipan.js";
import { choicesOf } from "../attributes.ts";
import { guarded } from "../engine.ts";
import type { Arrival } from "./link.ts";
import { recallWork, rememberWork } from "./saved-work.ts";

/** The answer to "which problem?" that names none of qipan's. Until it is answered, the choice is empty. */
export const NO_PROBLEM = "none";

/** The most characters of a text that is kept. Browsers store about five million for a site. */
const MAX_KEPT = 1_000_000;

/** The characters of a text that are enough to tell a program. */
const TELLING = 20_000;

interface Choices {
  choice: string;
  input: string;
  format: string;
  /** `program` where the tab shows the lab, and empty where it shows an output. */
  shows: string;
}

export class Draft {
  choices: Choices;
  text: string;
  private recognised?: { text: string; language: ReturnType<typeof languageOfSource> };
  /** Whether the text would survive a reload. */
  isKept = true;

  /** `problems` are the names that it may hold. */
  constructor(
    readonly puzzle: Puzzle,
    private readonly problems: string[],
  ) {
    const saved = new URLSearchParams(recallWork(`check.${puzzle}`));
    const oneOf = (name: string, known: string[]): string => known.find((own) => own === saved.get(name)) ?? "";
    this.choices = {
      choice: oneOf("choice", [...problems, NO_PROBLEM]),
      input: saved.get("input") ?? "",
      format: oneOf("format", this.formats),
      shows: oneOf("shows", ["program"]),
    };
    this.text = recallWork(`output.${puzzle}`) ?? "";
  }

  private get formats(): string[] {
    return choicesOf(this.puzzle, "format").map(({ name }) => name);
  }

  /** The language of the text, if it is a program. */
  get language(): ReturnType<typeof languageOfSource> {
    const { text } = this;
    if (this.recognised?.text !== text)
      this.recognised = { text, language: guarded(() => languageOfSource(text.slice(0, TELLING))) };
    return this.recognised.language;
  }

  get problem(): string | undefined {
    return this.problems.find((name) => name === this.choices.choice);
  }

  canHold(problem: string | null): boolean {
    return problem === null || this.problems.includes(problem);
  }

  /** Drops what it holds, which storage has dropped already. */
  forget(): void {
    this.choices = { ...this.choices, input: "", format: "", shows: "" };
    this.text = "";
  }

  /** The problem and its input, as options. */
  problemPairs(): Pairs {
    const { problem } = this;
    const { input } = this.choices;
    if (problem === undefined) return [];
    return input.trim() === ""
      ? [["problem", problem]]
      : [
          ["problem", problem],
          ["input", input],
        ];
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    rememberWork(`check.${this.puzzle}`, String(new URLSearchParams({ ...this.choices })));
  }

  write(text: string): void {
    const fits = text.length <= MAX_KEPT;
    this.text = text;
    this.isKept = rememberWork(`output.${this.puzzle}`, fits ? text : "") && fits;
  }

  /** Takes what a link says over what is remembered. A board that it sets lasts only for the visit. */
  follow({ problem, input, setsTask, options }: Link, arrival: Arrival, isChecking: boolean): void {
    if (problem) {
      this.choose({ choice: problem, input });
      return;
    }
    const format = this.formats.find((name) => name === new Map(options).get("format"));
    if (format && isChecking && arrival === "link") this.choose({ format });
    const n = new Map(options).get("n");
    if (n && this.problem && isChecking && arrival === "link") this.choices = { ...this.choices, input: n };
    if (setsTask && isChecking && arrival === "link") this.choices = { ...this.choices, shows: "" };
    // The page's own address for another tab holds the board that was set there, which outranks nothing.
    if (setsTask && this.problem && (isChecking || arrival === "link")) {
      this.choices = { ...this.choices, choice: NO_PROBLEM, input: "" };
    }
  }
}
