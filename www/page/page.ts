// The page round the figure: its header, statement and tabs.

import { html, nothing, type TemplateResult } from "lit";
import type { Pairs, Puzzle } from "../../build/qipan.js";
import { viewsOf } from "../attributes.ts";
import type { Placement } from "../element/context.ts";
import colours from "../element/styles/colours.css";
import controls from "../element/styles/controls.css";
import { addStyles } from "../element/styles/sheet.ts";
import { type Alternative, button, outline, segments } from "../element/widgets.ts";
import { WORDS } from "../element/wording.ts";
import { explain, loadEngine } from "../engine.ts";
import { languageOf, say, tagOf } from "../language.ts";
import { render } from "../render.ts";
import checkStyles from "./check-panel.css";
import { CheckPanel } from "./check-panel.ts";
import { ForgetDialog } from "./forget.ts";
import frame from "./frame.css";
import { goalPicture } from "./goal.ts";
import { ICONS } from "./icons.ts";
import { LabTab } from "./lab-tab.ts";
import { ALL_LESSONS, LessonTab } from "./lesson-tab.ts";
import { Address, toHash, type Visit } from "./link.ts";
import styles from "./page.css";
import placements from "./placements.css";
import practiceStyles from "./practice/tab.css";
import { PracticeTab } from "./practice/tab.ts";
import { type Preference, recall } from "./preferences.ts";
import { Presenter } from "./presenter.ts";
import printStyles from "./print.css";
import { ShareDialog } from "./share/dialog.ts";
import downloadStyles from "./share/downloads.css";
import { offlineLink } from "./share/offline.ts";
import shareStyles from "./share/share.css";
import { IS_IN_ZIP, WAS_UPDATED } from "./site.ts";
import { State } from "./state.ts";
import { PAGE_WORDS, type PageWord } from "./wording.ts";

/** Shows the page in `root`; or where the engine cannot run, the reason and nothing else. */
export async function startPage(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  const sheet = document.createElement("style");
  const tabs = [checkStyles, practiceStyles];
  sheet.textContent = [colours, controls, frame, styles, ...tabs, shareStyles, downloadStyles, printStyles].join("");
  document.head.append(sheet);
  addStyles(placements);
  try {
    await loadEngine();
  } catch (failure) {
    const lang = languageOf(recall("lang"));
    root.className = "page";
    render(html`<main><p class="alert" role="alert" lang=${tagOf(lang)}>${explain(failure, lang)}</p></main>`, root);
    return;
  }
  new Page(root).start();
}

type Place = Puzzle | "lab" | "lessons";

class Page {
  private readonly state = new State();
  private readonly address = new Address((visit) => this.open(visit));
  private readonly actions = {
    redraw: () => this.update(),
    navigate: (change: () => void) => this.navigate(change),
    rewrite: (change: () => void) => this.rewrite(change),
    forgetButton: (): TemplateResult => this.forgetting.button(),
  };
  private readonly labTab: LabTab = new LabTab(this.state, {
    ...this.actions,
    loaded: (lab) => this.checker.handOver(lab),
    checkOutput: (output) => this.checker.showOutput(output),
    isPresenting: () => this.presenter.active,
  });
  private readonly lessonTab: LessonTab = new LessonTab(this.state, {
    ...this.actions,
    moved: () => this.address.replace(this.state.linkPairs()),
    isPresenting: () => this.presenter.active,
  });
  private readonly checker: CheckPanel = new CheckPanel(this.state, this.labTab, this.actions);
  private readonly forgetting: ForgetDialog = new ForgetDialog(this.state, this.actions.redraw, () => {
    this.labTab.lab?.forget();
    this.rewrite(() => this.checker.forget());
  });
  private readonly practice = new PracticeTab(this.state, this.actions);
  private readonly share = new ShareDialog(this.state, () => this.update());
  private readonly presenter = new Presenter(
    this.state,
    (change) => this.navigate(change),
    () => this.dress(),
  );

  constructor(private readonly root: HTMLElement) {}

  start(): void {
    this.root.addEventListener("step", () => this.figureChanged());
    this.root.addEventListener("optionchange", () => {
      this.figureChanged();
      this.checker.examiner.optionsChanged();
      // The goal's picture and a projector's legend follow the method.
      if (this.state.view === "watch") this.update();
    });
    this.root.addEventListener("click", (event) => {
      const isTab = (part: EventTarget): boolean => part instanceof Element && part.matches(".views button, .tabs");
      if (event.composedPath().some(isTab)) void this.revealProgram();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.dress());
    this.address.start();
  }

  /**
   * On a small screen, a link or a tab that shows the program scrolls the title away, so that board and program share the screen.
   * Stepping never does, since its button must stay under the finger.
   */
  private async revealProgram(): Promise<void> {
    const { figure, showsFigure, showsOwnBoard, bare } = this.state;
    if (!showsFigure || showsOwnBoard || bare) return;
    await figure.ready;
    // The zoom buttons take their row once the board has been painted.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const program = figure.shadowRoot?.querySelector(".in-page .program")?.getBoundingClientRect();
    if (program && program.bottom > innerHeight)
      scrollBy(0, Math.min(figure.getBoundingClientRect().top, program.bottom - innerHeight + 8));
  }

  private open(visit: Visit): void {
    this.state.open(visit);
    if (IS_IN_ZIP) this.state.complaints.push(PAGE_WORDS.inZip);
    if (WAS_UPDATED && visit.arrival === "reload") this.state.complaints.push(PAGE_WORDS.updated);
    this.arrive();
    if (visit.arrival === "link") void this.revealProgram();
    // A newer board, game, version, language or theme may have outranked the entry's.
    if (
      visit.arrival === "revisit" ||
      visit.isFromTutorial ||
      visit.changedSince.length > 0 ||
      (this.state.isPractice && this.state.complaints.length === 0)
    )
      this.address.replace(this.state.linkPairs());
  }

  private figureChanged(): void {
    this.state.remember();
    this.address.replace(this.state.linkPairs());
    if (this.state.view === "check") this.update();
  }

  /** Makes a change that Back can undo. */
  private navigate(change: () => void): void {
    const before = this.state.linkPairs();
    this.state.complaints = [];
    change();
    this.address.replace(before);
    this.address.push(this.state.linkPairs());
    this.arrive();
  }

  /** Makes a change that only rewrites the address. */
  private rewrite(change: () => void): void {
    change();
    this.address.replace(this.state.linkPairs());
    this.arrive();
  }

  private dress(): void {
    this.update();
    this.labTab.dress();
    this.lessonTab.dress();
  }

  private get isStepping(): boolean {
    return this.state.showsLab && (this.labTab.lab?.place.stepping ?? false);
  }

  private arrive(): void {
    this.state.remember();
    this.update();
    this.labTab.arrive();
    void this.lessonTab.arrive();
    // Asking starts the figure a frame sooner than waiting to be seen.
    this.state.figure.client.send("start");
    this.checker.refresh();
  }

  private prefer(name: Preference, value: string): void {
    this.rewrite(() => this.state.prefer(name, value));
  }

  private tool(
    name: "present" | "share" | "leave" | "code" | "tree",
    press: () => void,
    pressed?: boolean,
  ): TemplateResult {
    return html`
      <button class=${name} aria-pressed=${pressed ?? nothing} @click=${press}>
        ${outline(ICONS[name])}<span>${this.state.say(name)}</span>
      </button>
    `;
  }

  private tools(): TemplateResult {
    const { state, presenter } = this;
    const otherLanguage = state.lang === "zh" ? "en" : "zh";
    const otherTheme = state.dark ? "light" : "dark";
    const theme = html`
      <button
        class="round"
        aria-label=${state.say(otherTheme)}
        title=${state.say(otherTheme)}
        @click=${() => this.prefer("theme", otherTheme)}
      >${outline(ICONS[otherTheme])}</button>
    `;
    if (presenter.active) {
      return html`
        ${presenter.panels.map((panel) => this.tool(panel, () => presenter.togglePanel(panel), presenter.shown.includes(panel)))}
        ${presenter.code.button()}
        ${theme}
        ${this.tool("leave", () => presenter.toggle())}
      `;
    }
    return html`
      <button lang=${otherLanguage} @click=${() => this.prefer("lang", otherLanguage)}>${state.say("otherLanguage")}</button>
      ${theme}
      ${this.tool("present", () => presenter.toggle())}
      ${this.isStepping ? nothing : this.tool("share", () => this.share.open())}
    `;
  }

  private header(): TemplateResult {
    const { state, presenter } = this;
    const [lesson] = ALL_LESSONS;
    const all: Place[] = ["stones", "knight", "lab", ...(lesson ? (["lessons"] as const) : [])];
    const places: Alternative<Place>[] = all.map((value) => ({ value, label: state.say(value) }));
    const current = state.view === "lab" ? "lab" : state.lesson ? "lessons" : state.puzzle;
    const choose = (place: Place): void => {
      if (place === current) return;
      if (place === "lessons") {
        this.lessonTab.open(lesson?.problem ?? "");
        return;
      }
      // From the Check tab the lab keeps that tab's problem, and from any other the one that it had.
      const problem = (state.view === "check" ? state.labPlace : this.labTab.lab?.place)?.problem ?? null;
      this.navigate(() => (place === "lab" ? state.chooseLab(problem) : state.choosePuzzle(place)));
    };
    return html`
      <header>
        <p class="brand"><i></i>${state.say("name")}</p>
        <nav class="puzzles" aria-label=${state.say("puzzles")}>
          ${segments(state.say("puzzles"), places, current, choose)}
        </nav>
        ${presenter.active ? this.tabs() : nothing}
        <div class="tools">${this.tools()}</div>
      </header>
    `;
  }

  private tabs(): TemplateResult | typeof nothing {
    const { state } = this;
    if (state.view === "lab") return nothing;
    if (state.lesson) return this.lessonTab.tabs();
    const current = state.isPractice ? "practice" : state.view;
    const tab = (view: string) => {
      const choose = (): void => {
        const isRefused = state.figure.client.snapshot?.error?.option === "view";
        if (view !== current || isRefused) this.navigate(() => state.chooseView(view));
      };
      return html`<button aria-pressed=${view === current} @click=${choose}>${state.say(view as PageWord)}</button>`;
    };
    // The tutorial's tabs lead back to this figure. The theme goes too, since Firefox keeps storage apart for each
    // file on disk.
    const address = (): string => {
      const theme: Pairs = state.theme ? [["theme", state.theme]] : [];
      const hash = toHash([...state.figurePairs(), ...theme]).replace(/^#$/, "");
      return `${this.root.dataset.dist ?? ""}tutorials/${state.puzzle}.${state.lang}.html${hash}`;
    };
    const leave = (event: Event): void => {
      (event.target as HTMLAnchorElement).href = address();
      this.address.flush();
    };
    const tutorial = html`<a href=${address()} @click=${leave}>${state.say("tutorial")}</a>`;
    return html`
      <nav class="views" aria-label=${state.say("views")}>
        ${viewsOf(state.puzzle).map(tab)}${this.presenter.active ? nothing : tutorial}${tab("practice")}${tab("check")}
      </nav>
    `;
  }

  private introduction(title: string): TemplateResult {
    const { state } = this;
    if (state.bare || this.presenter.active) return html`<h1 class="unseen">${title}</h1>`;
    if (state.showsOwnBoard) return html`<h1 class="unseen">${title}</h1>${this.tabs()}`;
    return html`
      <div class="introduction">
        <h1>${title}</h1>
        ${goalPicture(state)}
        <p class="statement">${state.say(`${state.puzzle}Statement`)}</p>
      </div>
      ${this.tabs()}
    `;
  }

  private complaints(): TemplateResult | typeof nothing {
    const { state } = this;
    if (state.complaints.length === 0) return nothing;
    const dismiss = (): void => {
      state.complaints = [];
      this.address.replace(state.linkPairs());
      this.update();
    };
    return html`
      <div class="alert">
        <p role="alert">${state.complaints.map((complaint) => say(state.lang, complaint)).join(" ")}</p>
        ${button(state.say("dismiss"), dismiss)}
      </div>
    `;
  }

  /** Where the figure stands, and its `panels` attribute: bare for all, and `0` for none. */
  private dressing(): [placement: Placement, panels: string] {
    if (this.state.view === "check") return ["verdict", "0"];
    return this.presenter.active ? ["screen", this.presenter.shown.join(" ") || "0"] : ["page", ""];
  }

  private update(): void {
    const { state, presenter, root } = this;
    const { view, lang, bare, dark } = state;
    const { showsLab } = state;
    const { lab } = this.labTab;
    const own = state.lesson ? this.lessonTab.title : state.say("lab");
    const isPuzzle = view !== "lab" && !state.lesson;
    const title = isPuzzle ? say(lang, WORDS[state.puzzle]) : own;
    state.labFigure = showsLab ? lab?.figure : state.lesson && this.lessonTab.figure;
    state.dress(...this.dressing());
    // Setting it styles the whole page anew, even where it is the same.
    if (document.documentElement.lang !== tagOf(lang)) document.documentElement.lang = tagOf(lang);
    document.title = `${title} · ${state.say("name")}`;
    const classes = [
      "page",
      `${showsLab ? "lab" : view}-view`,
      dark && "dark",
      bare && "bare",
      presenter.active && "presenting",
    ];
    root.className = [...classes, this.isStepping && "stepping"].filter(Boolean).join(" ");
    const page = html`
      ${bare ? nothing : this.header()}
      <main>
        ${this.introduction(title)}
        ${this.complaints()}
        <div class="work ${state.showsFigure && !state.showsOwnBoard ? "" : "no-figure"}">
          ${showsLab ? this.labTab.render() : nothing}
          ${view === "check" && !showsLab ? this.checker.render() : nothing}
          ${state.isPractice ? this.practice.render() : nothing}
          ${state.lesson ? this.lessonTab.render() : nothing}
          ${!isPuzzle || state.labFigure ? nothing : state.figure}
        </div>
        ${presenter.active && !state.showsOwnBoard ? html`<p class="keys">${presenter.legend()}</p>` : nothing}
        ${state.showsOwnBoard || bare || presenter.active ? nothing : this.lessonTab.links()}
      </main>
      ${offlineLink(lang)}
      ${lab?.status}
      ${this.share.render()}
      ${this.forgetting.render()}
      ${presenter.code.render()}
    `;
    render(page, root);
    this.checker.rendered();
  }
}
