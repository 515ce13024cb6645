// What the page shows. Each puzzle's options are in its figure's store; this moves them to and from a link.

import {
  type Held,
  newestEdition,
  type Pairs,
  type Puzzle,
  type Role,
  readLink,
  statements,
} from "../../build/qipan.js";
import { attributeOf, choicesOf, hasRole } from "../attributes.ts";
import { fieldOf, type Placement } from "../element/context.ts";
import type { FigureElement } from "../element/figure-element.ts";
import { guarded } from "../engine.ts";
import type { LabPlace } from "../lab/api.ts";
import { type Lang, languageOf, type Phrase, say } from "../language.ts";
import { Draft, NO_PROBLEM } from "./draft.ts";
import type { Visit } from "./link.ts";
import { Memory, type Version } from "./memory.ts";
import { PREFERENCES, type Preference, recall, remember } from "./preferences.ts";
import { PAGE_WORDS, type PageWord } from "./wording.ts";

/** The roles of the options that a figure is made from. */
const PUZZLE_ROLES: Role[] = ["rule", "method", "spelling", "view", "game"];

/** Those that every view of it shares. */
const BOARD_ROLES: Role[] = ["rule", "method", "spelling"];

/** The n that Try it starts at, unless one was chosen. */
const SMALLEST = String(attributeOf("stones", "n")?.bounds?.least);

/** The views that are not the figure's. Each is a key of the link. */
const OWN_VIEWS = ["lab", "check", "sheet", "practice"];

/** The keys that hold only within one of those. */
const INNER_KEYS = ["key", "stepping", "viewing"];

/** The keys of a link that carries a program, which the lab reads itself. */
const SENT_KEYS = ["title", "input", "expected", "test", "step", "program"];

/** The keys of a link that a lesson reads itself. */
const LESSON_KEYS = ["lesson", "input", "step", "mistake", "lines"];

export function createFigure(puzzle: Puzzle): FigureElement {
  const figure = document.createElement(`qipan-${puzzle}`) as FigureElement;
  figure.client.connect();
  return figure;
}

function createDraft(puzzle: Puzzle): Draft {
  const own = guarded(() => statements("en")).filter((problem) => problem.puzzle === puzzle);
  return new Draft(
    puzzle,
    own.map(({ name }) => name),
  );
}

export class State {
  readonly drafts = { stones: createDraft("stones"), knight: createDraft("knight") };
  /** How the link says that files are to be read. */
  encoding?: string;
  readonly memory = Memory.recall();
  /** Where in a lesson the page is, while it is in one. */
  lesson?: Pairs;
  /** The program that a link has brought, until the lab has taken it. */
  sent?: Pairs;
  /** The board that the lab or a lesson shows, while that is shown. */
  labFigure?: FigureElement;
  /** The problem of the lab's own place. On the Check tab the draft has it. */
  private labProblem: string | null = null;
  private readonly figures: Partial<Record<Puzzle, FigureElement>> = {};
  /** The page's own keys of the link. */
  private keys = new Map<string, string>();
  /** What the link wants round the board, which outranks what the page would put there. */
  private layout: Pairs = [];
  /** What was wrong with the link. */
  complaints: Phrase[] = [];

  get puzzle(): Puzzle {
    return this.keys.get("puzzle") === "knight" ? "knight" : "stones";
  }

  get figure(): FigureElement {
    return this.figureOf(this.puzzle);
  }

  figureOf(puzzle: Puzzle): FigureElement {
    const known = this.figures[puzzle];
    if (known) return known;
    const figure = createFigure(puzzle);
    this.figures[puzzle] = figure;
    for (const options of this.memory.openings(puzzle)) figure.client.send({ open: { options, revisit: false } });
    return figure;
  }

  /** Notes the figure, its game and the version that is shown, for a reload. */
  remember(): void {
    this.memory.note(this.puzzle, this.figurePairs(), this.given("rule"), this.given("game"));
    if (this.isPractice) this.chooseVersion(this.version);
  }

  /** That of the round or the worksheet. */
  get version(): Version {
    const { versions } = this.memory;
    return versions[`${this.puzzle} ${this.view}`] ?? versions.last ?? { seed: 1, edition: guarded(newestEdition) };
  }

  chooseVersion(version: Version): void {
    Object.assign(this.memory.versions, { [`${this.puzzle} ${this.view}`]: version, last: version });
  }

  get draft(): Draft {
    return this.drafts[this.puzzle];
  }

  /** Whether the Check tab is open on a problem, so that the figure's own board has no part in it. */
  get checksProblem(): boolean {
    return this.view === "check" && this.draft.problem !== undefined;
  }

  /** The lab has a place of its own, and stands in the Check tab for a program. */
  get showsLab(): boolean {
    return this.view === "lab" || (this.view === "check" && this.draft.choices.shows === "program");
  }

  /** The lab and the lessons bring their own board, and their own keys. */
  get showsOwnBoard(): boolean {
    return this.showsLab || this.view === "lesson";
  }

  get labPlace(): LabPlace {
    return {
      problem: this.view === "lab" ? this.labProblem : (this.draft.problem ?? null),
      stepping: this.keys.get("stepping") === "1",
      viewing: this.keys.get("viewing") === "1",
    };
  }

  /** Follows the lab. */
  moveLab({ problem, ...flags }: LabPlace): void {
    if (this.view === "lab") this.labProblem = problem;
    else if (!this.draft.canHold(problem)) this.chooseLab(problem);
    else if (problem !== this.labPlace.problem) this.draft.choose({ choice: problem ?? NO_PROBLEM, input: "" });
    for (const [name, isOn] of Object.entries(flags))
      if (isOn) this.keys.set(name, "1");
      else this.keys.delete(name);
  }

  /** The figure that is on the screen, if one is. */
  get shownFigure(): FigureElement {
    return this.labFigure ?? this.figure;
  }

  get isPractice(): boolean {
    return this.view === "practice" || this.view === "sheet";
  }

  /** Whether a worksheet has its answers. */
  get hasKey(): boolean {
    return this.keys.get("key") === "1";
  }

  get isReplaying(): boolean {
    return this.shownFigure.client.snapshot?.view === "replay";
  }

  /** Check shows the replay. Until there is one, it shows only a board that the reader may have to set. */
  get showsFigure(): boolean {
    if (this.showsOwnBoard) return this.labFigure !== undefined;
    if (this.isPractice) return false;
    if (this.view !== "check" || this.isReplaying) return true;
    return this.puzzle === "knight" && !this.checksProblem && !this.draft.language;
  }

  get lang(): Lang {
    return languageOf(this.keys.get("lang") ?? recall("lang"));
  }

  /** The theme that was asked for, if any was. */
  get theme(): string | undefined {
    return this.keys.get("theme") ?? recall("theme");
  }

  get dark(): boolean {
    const { theme } = this;
    return theme === "dark" || (theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  }

  /** Whether the figure stands alone, for an iframe. */
  get bare(): boolean {
    return this.keys.get("bare") === "1";
  }

  /** The tab: one of the puzzle's views, or one of the page's own. */
  get view(): string {
    if (this.lesson) return "lesson";
    return OWN_VIEWS.find((view) => this.keys.get(view) === "1") ?? fieldOf(this.figure.client.snapshot, "view").value;
  }

  say(word: PageWord, ...values: (string | number | bigint)[]): string {
    return say(this.lang, PAGE_WORDS[word], ...values);
  }

  open({ pairs, arrival, visit, isFromTutorial, changedSince }: Visit): void {
    const own = (first: string, keys: string[]) =>
      pairs.some(([name]) => name === first) ? pairs.filter(([name]) => keys.includes(name)) : undefined;
    this.lesson = own("lesson", LESSON_KEYS);
    this.sent = this.lesson ? undefined : own("program", SENT_KEYS);
    const others = pairs.filter((pair) => !(this.lesson ?? this.sent)?.includes(pair));
    const link = guarded(() =>
      readLink(this.sent ? [...others.filter(([name]) => name !== "lab"), ["lab", "1"]] : others),
    );
    const { page, options, layout, complaints } = link;
    const revisit = arrival === "revisit";
    const keys = new Map(page);
    // The reader's choice is newer than any entry of the history.
    for (const name of PREFERENCES) {
      const chosen = recall(name);
      const isNewer = (revisit && chosen === this.keys.get(name)) || changedSince.includes(name);
      if (chosen !== undefined && isNewer) keys.set(name, chosen);
    }
    this.figures[this.puzzle]?.pause();
    this.keys = keys;
    this.layout = layout;
    const { memory } = this;
    const isSameVisit = visit === memory.visit;
    memory.visit = visit;
    this.complaints = complaints;
    this.encoding = link.encoding ?? undefined;
    if (this.lesson) {
      this.chooseLesson(this.lesson);
      return;
    }
    if (this.view === "lab") {
      this.labProblem = link.problem;
      return;
    }
    const usual = this.withoutSmallStart(options);
    // A tutorial's tabs bring the reader's own board back, which sets no task and no other version.
    const isReturn = isFromTutorial && link.problem === null && this.hasBoardOf(usual);
    const keepsVersion = isSameVisit || isReturn;
    if (this.isPractice && !keepsVersion) this.chooseVersion({ seed: link.seed, edition: link.edition });
    this.draft.follow(isReturn ? { ...link, setsTask: false } : link, arrival, this.view === "check");
    // Such an entry holds nothing of the other tabs, which stay as they are.
    if (arrival !== "link" && (this.checksProblem || this.isPractice)) {
      this.showView(null);
      return;
    }
    const isGame = new Map(options).get("view") === "play";
    const isOwn = isSameVisit || isReturn;
    const wanted = !isOwn ? options : !this.hasBoardOf(usual) ? this.onLatestBoard(options) : isGame ? options : usual;
    if (this.puzzle === "stones") memory.isSmallForGame = isOwn && wanted === options && usual !== options;
    this.figure.client.send({ open: { options: wanted, revisit } });
  }

  /** Whether the reader has chosen no n, although Try it may have. */
  private get hasUsualSize(): boolean {
    const n = this.figure.getAttribute("n");
    return this.puzzle === "stones" && (n === null || (this.memory.isSmallForGame && n === SMALLEST));
  }

  /** The same options without an n that only Try it has set, and its game. */
  private withoutSmallStart(options: Pairs): Pairs {
    const isSmall = this.hasUsualSize && new Map(options).get("n") === SMALLEST;
    const isForGame = this.memory.isSmallForGame || new Map(options).get("view") === "play";
    return isSmall && isForGame
      ? options.filter(([name]) => name !== "n" && !hasRole("stones", name, "game"))
      : options;
  }

  /** The options of the row or the board that the reader has set. */
  private get board(): Pairs {
    return this.given(...BOARD_ROLES).filter(([name]) => name !== "n" || !this.hasUsualSize);
  }

  private hasBoardOf(options: Pairs): boolean {
    const other = options.filter(([name]) => hasRole(this.puzzle, name, ...BOARD_ROLES));
    return String([...other].sort()) === String(this.board.sort());
  }

  /** An older entry's view, on that board. Its step and its game were of another. */
  private onLatestBoard(options: Pairs): Pairs {
    return [...this.board, ...options.filter(([name]) => hasRole(this.puzzle, name, "view", "playback"))];
  }

  /** Sets the attributes that the page decides, `panels` among them. */
  dress(placement: Placement, panels: string): void {
    const { figure } = this;
    // Panels that a link names are shown as an author's would be.
    const isAuthors = this.bare || (placement === "page" && new Map(this.layout).has("panels"));
    if (figure.placement !== (isAuthors ? "article" : placement)) {
      figure.placement = isAuthors ? "article" : placement;
      figure.requestUpdate();
    }
    const boardIsFixed = this.checksProblem || (this.view === "check" && this.puzzle === "stones");
    const attributes = new Map([
      ["lang", this.lang],
      ["theme", this.dark ? "dark" : "light"],
      ["controls", boardIsFixed ? "player" : "full"],
      ["panels", this.bare ? "0" : panels],
      ...this.layout.filter(([name]) => name !== "panels" || placement !== "screen"),
    ]);
    for (const [name, value] of attributes) {
      if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
    }
  }

  private given(...roles: Role[]): Pairs {
    const attributes = this.figure.client.snapshot?.attributes ?? [];
    return attributes.filter(([name]) => hasRole(this.puzzle, name, ...roles));
  }

  /** The puzzle's options. */
  options(): Pairs {
    return this.given(...PUZZLE_ROLES);
  }

  /** The attributes of an element that shows and plays what this one does. */
  figurePairs(): Pairs {
    const step = this.figure.client.snapshot?.step ?? "0";
    const stepPair: Pairs = step === "0" || this.view === "check" ? [] : [["step", step]];
    return [...this.options(), ...stepPair, ...this.given("playback")];
  }

  linkPairs(): Pairs {
    const otherKeys = [...this.keys].filter(([name]) => name !== "puzzle");
    if (this.lesson) return [...this.lesson, ...otherKeys];
    if (this.view === "lab")
      return [
        ...otherKeys,
        ...(this.labProblem === null ? [] : ([["problem", this.labProblem]] as Pairs)),
        ...(this.sent ?? []),
      ];
    if (this.isPractice) {
      const { seed, edition } = this.version;
      const later: Pairs = edition > 1 ? [["edition", String(edition)]] : [];
      return [["puzzle", this.puzzle], ...otherKeys, ["seed", String(seed)], ...later];
    }
    const task = this.checksProblem ? [...this.draft.problemPairs(), ...this.held().options] : this.figurePairs();
    const encoding: Pairs = this.encoding === undefined ? [] : [["encoding", this.encoding]];
    return [["puzzle", this.puzzle], ...task, ...encoding, ...this.layout, ...otherKeys];
  }

  /** The figure's options that an output is held to. */
  held(): Held {
    return (
      this.figure.client.use((store) => store.held(this.draft.problem !== undefined)) ?? { options: [], custom: null }
    );
  }

  /** Puts those options back to their defaults. */
  resetHeld(): void {
    const held = new Map(this.held().options);
    const options = this.given(...BOARD_ROLES, "playback").filter(([name]) => !held.has(name));
    this.figure.client.send({ open: { options, revisit: true } });
  }

  choosePuzzle(puzzle: Puzzle): void {
    this.figure.pause();
    this.lesson = undefined;
    this.keys.set("puzzle", puzzle);
    for (const name of ["lab", "stepping", "viewing"]) this.keys.delete(name);
  }

  chooseLab(problem: string | null): void {
    this.labProblem = problem;
    this.lesson = undefined;
    this.figure.pause();
    for (const name of [...OWN_VIEWS, ...INNER_KEYS]) this.keys.delete(name);
    this.keys.set("lab", "1");
  }

  chooseLesson(place: Pairs): void {
    this.figure.pause();
    for (const name of [...OWN_VIEWS, ...INNER_KEYS]) this.keys.delete(name);
    this.lesson = place;
  }

  chooseView(view: string): void {
    for (const name of [...OWN_VIEWS, ...INNER_KEYS]) this.keys.delete(name);
    if (OWN_VIEWS.includes(view)) this.keys.set(view, "1");
    if (this.isPractice) this.figure.pause();
    const isUsual = OWN_VIEWS.includes(view) || view === choicesOf(this.puzzle, "view")[0]?.name;
    this.showView(isUsual ? null : view);
  }

  /** Try it starts small, and the other views get their n back, since n = 4 has no recursion to show. */
  private showView(view: string | null): void {
    const { figure, memory, hasUsualSize } = this;
    const isSmall = hasUsualSize && view === "play" && (memory.isSmallForGame || !figure.hasAttribute("moves"));
    if (hasUsualSize && isSmall !== figure.hasAttribute("n"))
      figure.client.send({ choose: { option: "n", value: isSmall ? SMALLEST : null } });
    if (this.puzzle === "stones") memory.isSmallForGame = isSmall;
    figure.client.send({ choose: { option: "view", value: view } });
  }

  toggleKey(): void {
    if (this.hasKey) this.keys.delete("key");
    else this.keys.set("key", "1");
  }

  prefer(name: Preference, value: string): void {
    this.keys.set(name, value);
    remember(name, value);
  }
}
