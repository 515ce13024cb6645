// What the page shows. Each puzzle's options live on its element; this moves them to and from a link.

import type { Puzzle } from "../../build/qipan.js";
import { OPTIONS, PLAYER_OPTIONS } from "../element/attributes.ts";
import type { FigureElement } from "../element/figure-element.ts";
import { WORDS } from "../element/wording.ts";
import type { Pairs } from "../engine.ts";
import { type Lang, languageOf, type Phrase, say } from "../language.ts";
import { type Preference, recall, remember } from "./preferences.ts";
import { PAGE_WORDS, type PageWord } from "./wording.ts";

export const VIEWS: Record<Puzzle, PageWord[]> = {
  stones: ["watch", "play", "check"],
  knight: ["routes", "search", "count", "play", "check"],
};

/** The page's own keys in a link, with their values. */
const PAGE_KEYS = new Map([
  ["puzzle", ["stones", "knight"]],
  ["lang", ["zh", "en"]],
  ["theme", ["light", "dark", "auto"]],
  ["bare", ["1", "0"]],
  ["check", ["1", "0"]],
]);

const create = (puzzle: Puzzle) => document.createElement(`qipan-${puzzle}`) as FigureElement;

export class State {
  private readonly figures = { stones: create("stones"), knight: create("knight") };
  private own = new Map<string, string>();
  /** The player's options that the link gave, which outrank the page's. */
  private fixed = new Map<string, string>();
  /** What was wrong with the link, each as a phrase and its values. */
  complaints: [Phrase, ...string[]][] = [];

  get puzzle(): Puzzle {
    return this.own.get("puzzle") === "knight" ? "knight" : "stones";
  }

  get figure(): FigureElement {
    return this.figures[this.puzzle];
  }

  get lang(): Lang {
    return languageOf(this.own.get("lang") ?? recall("lang"));
  }

  get dark(): boolean {
    const theme = this.own.get("theme") ?? recall("theme");
    return theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  }

  /** Whether the figure stands alone, for an iframe. */
  get bare(): boolean {
    return this.own.get("bare") === "1";
  }

  get view(): string {
    return this.own.get("check") === "1" ? "check" : (this.figure.getAttribute("view") ?? VIEWS[this.puzzle][0] ?? "");
  }

  say(word: PageWord, ...values: (string | number | bigint)[]): string {
    return say(this.lang, PAGE_WORDS[word], ...values);
  }

  open(link: Map<string, string>): void {
    this.own = new Map();
    this.complaints = [];
    for (const [name, allowed] of PAGE_KEYS) {
      const value = link.get(name);
      if (value === undefined) continue;
      if (allowed.includes(value)) this.own.set(name, value);
      else this.complaints.push([WORDS.badChoice, name, allowed.join(", "), value.slice(0, 40)]);
    }
    const names = [...OPTIONS[this.puzzle], ...PLAYER_OPTIONS, "step"];
    const unknown = [...link.keys()].find((name) => !names.includes(name) && !PAGE_KEYS.has(name));
    if (unknown !== undefined) this.complaints.push([PAGE_WORDS.unknownInLink, unknown.slice(0, 40)]);
    this.fixed = new Map([...link].filter(([name]) => name === "controls" || name === "panels"));
    this.figure.pause();
    for (const name of names) {
      const value = link.get(name) ?? (name === "step" ? "0" : undefined);
      if (value === undefined) this.figure.removeAttribute(name);
      else this.figure.setAttribute(name, value);
    }
  }

  /** Sets the attributes that the page decides, `panels` among them. */
  dress(panels: string): void {
    const checkingStones = this.view === "check" && this.puzzle === "stones";
    const attributes = new Map([
      ["lang", this.lang],
      ["theme", this.dark ? "dark" : "light"],
      ["controls", checkingStones ? "player" : "full"],
      ["panels", this.bare ? "0" : panels],
      ...this.fixed,
    ]);
    for (const [name, value] of attributes)
      if (this.figure.getAttribute(name) !== value) this.figure.setAttribute(name, value);
  }

  /** The figure's options and step, as its attributes would give them. */
  figurePairs(): Pairs {
    const { controller } = this.figure;
    const player = ["autoplay", "loop", "speed"].filter((name) => this.figure.hasAttribute(name));
    const step: Pairs = controller.step > 0n && this.view !== "check" ? [["step", String(controller.step)]] : [];
    return [
      ...controller.pairs(),
      ...step,
      ...player.map((name): Pairs[0] => [name, this.figure.getAttribute(name) ?? ""]),
    ];
  }

  linkPairs(): Pairs {
    return [
      ["puzzle", this.puzzle],
      ...this.figurePairs(),
      ...this.fixed,
      ...[...this.own].filter(([name]) => name !== "puzzle"),
    ];
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.figure.pause();
    this.own.set("puzzle", puzzle);
  }

  chooseView(view: string): void {
    const { figure } = this;
    figure.pause();
    if (view === "check") this.own.set("check", "1");
    else this.own.delete("check");
    if (view === "check" || view === VIEWS[this.puzzle][0]) figure.removeAttribute("view");
    else figure.setAttribute("view", view);
    // A game goes on where it was left.
    figure.setAttribute("step", view === "play" ? "last" : "0");
  }

  prefer(name: Preference, value: string): void {
    this.own.set(name, value);
    remember(name, value);
  }
}
