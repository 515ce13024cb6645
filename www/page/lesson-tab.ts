// Loads a lesson when it is wanted, and keeps it and the address at one place.

import { html, nothing, type TemplateResult } from "lit";
import type { Pairs } from "../../build/qipan.js";
import type { FigureElement } from "../element/figure-element.ts";
import { button } from "../element/widgets.ts";
import { say } from "../language.ts";
import type { CreateLessons, LessonEntry, LessonFile, LessonLook, Lessons } from "../lessons/api.ts";
import { toHash } from "./link.ts";
import { loadFromSite } from "./site.ts";
import { createFigure, type State } from "./state.ts";

/** The build defines the lessons, in the textbook's order. */
declare const LESSONS: LessonEntry[];

export const ALL_LESSONS = LESSONS;

interface Host {
  redraw(): void;
  /** Makes a change that Back can undo. */
  navigate(change: () => void): void;
  /** Writes the address again. */
  moved(): void;
  isPresenting(): boolean;
}

export class LessonTab {
  /** The board, once it has something on it. */
  figure?: FigureElement;
  private lessons?: Lessons;
  private readonly files = new Map<string, Promise<unknown>>();
  /** The place that the lesson has been sent to, or has come to. */
  private place?: Pairs;
  private isOpen = false;
  private hasFailed = false;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  private get name(): string | undefined {
    return new Map(this.state.lesson).get("lesson");
  }

  private get entry(): LessonEntry | undefined {
    return ALL_LESSONS.find(({ problem, also }) => [problem, ...also].includes(this.name?.trim().toLowerCase() ?? ""));
  }

  get title(): string {
    return this.entry ? say(this.state.lang, this.entry.title) : this.state.say("lessons");
  }

  private get look(): LessonLook {
    const { lang, dark, bare, view } = this.state;
    return { lang, dark, isShown: view === "lesson", isPresenting: this.host.isPresenting(), isBare: bare };
  }

  private load<T>(name: string): Promise<T> {
    if (!this.files.has(name)) this.files.set(name, loadFromSite(`lessons/${name}.js`));
    return this.files.get(name) as Promise<T>;
  }

  private create(create: CreateLessons): Lessons {
    const { state, host } = this;
    const figure = createFigure("knight");
    const moved = (pairs: Pairs): void => {
      if (state.view !== "lesson" || !this.isOpen) return;
      this.place = state.lesson = pairs;
      host.moved();
      if (this.figure) return;
      this.figure = figure;
      host.redraw();
    };
    const openLab = (problem: string): void => host.navigate(() => state.chooseLab(problem));
    return create({ figure, moved, openLab, failed: () => this.fail() }, this.look);
  }

  private fail(): void {
    this.lessons?.dress({ ...this.look, isShown: false });
    this.lessons = this.figure = this.place = undefined;
    this.files.clear();
    this.hasFailed = true;
    this.host.redraw();
  }

  /** Takes the lesson to where the address is. */
  async arrive(): Promise<void> {
    const { entry } = this;
    const place = this.state.lesson;
    this.dress();
    if (!entry || !place || place === this.place) return;
    [this.place, this.isOpen, this.hasFailed] = [place, false, false];
    try {
      const [create, file] = await Promise.all([
        this.load<CreateLessons>("index"),
        this.load<LessonFile>(entry.problem),
      ]);
      if (place !== this.state.lesson) return;
      this.lessons ??= this.create(create);
      this.lessons.open(file, place);
      this.isOpen = true;
      this.host.redraw();
    } catch {
      this.fail();
    }
  }

  /** After a change of the theme, the language or Present. */
  dress(): void {
    this.lessons?.dress(this.look);
  }

  open(problem: string): void {
    this.host.navigate(() => this.state.chooseLesson([["lesson", problem]]));
  }

  tabs(): TemplateResult {
    const { state, entry } = this;
    const tab = (one: LessonEntry) => html`
      <button aria-pressed=${one === entry} @click=${() => one === entry || this.open(one.problem)}>${say(state.lang, one.title)}</button>
    `;
    return html`<nav class="views" aria-label=${state.say("lessons")}>${ALL_LESSONS.map(tab)}</nav>`;
  }

  /** The way on from a puzzle, under it. */
  links(): TemplateResult | typeof nothing {
    const { state } = this;
    const link = ({ problem, title }: LessonEntry) => {
      const follow = (event: MouseEvent): void => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        this.open(problem);
        scrollTo(0, 0);
      };
      return html`<a href=${toHash([["lesson", problem]])} @click=${follow}>${say(state.lang, title)}</a>`;
    };
    if (ALL_LESSONS.length === 0) return nothing;
    return html`<nav class="next" aria-label=${state.say("nextLessons")}><span>${state.say("nextLessons")}</span>${ALL_LESSONS.map(link)}</nav>`;
  }

  render(): unknown {
    const { state } = this;
    const alert = (text: string, more: unknown = nothing) =>
      html`<div class="alert"><p role="alert">${text}</p>${more}</div>`;
    if (this.hasFailed || ALL_LESSONS.length === 0)
      return alert(
        state.say("lessonsMissing"),
        button(state.say("retry"), () => void this.arrive()),
      );
    const names = ALL_LESSONS.map(({ problem }) => problem).join(state.lang === "zh" ? "、" : ", ");
    if (!this.entry) return alert(state.say("noLesson", names, this.name?.slice(0, 40) ?? ""));
    return this.lessons?.dom ?? html`<p class="note opening" role="status">${state.say("lessonOpening")}</p>`;
  }
}
