// The page round the figure: its header, statement and tabs.

import { html, nothing, render, type TemplateResult } from "lit";
import type { Pairs, Puzzle } from "../../build/qipan.js";
import controls from "../element/styles/controls.css";
import { type Alternative, button, outline, segments } from "../element/widgets.ts";
import { WORDS } from "../element/wording.ts";
import { explain, loadEngine } from "../engine.ts";
import { languageOf, say, tagOf } from "../language.ts";
import checkStyles from "./check-panel.css";
import { CheckPanel } from "./check-panel.ts";
import { Address, type Arrival } from "./link.ts";
import styles from "./page.css";
import { type Preference, recall } from "./preferences.ts";
import { Presenter } from "./presenter.ts";
import shareStyles from "./share-dialog.css";
import { ShareDialog } from "./share-dialog.ts";
import { State, viewsOf } from "./state.ts";
import type { PageWord } from "./wording.ts";

const ICONS = {
  dark: "M19 14.5A7.5 7.5 0 0 1 9.5 5a7.5 7.5 0 1 0 9.5 9.5z",
  light:
    "M12 8a4 4 0 1 0 .01 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1 1M17.4 17.4l1 1M5.6 18.4l1-1M17.4 6.6l1-1",
  present: "M4 5h16v11H4zM12 16v4M8 20h8",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  leave: "M6 6l12 12M18 6L6 18",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
};

/** Shows the page in `root`; or where the engine cannot run, the reason and nothing else. */
export async function startPage(root: HTMLElement): Promise<void> {
  root.replaceChildren();
  const sheet = document.createElement("style");
  sheet.textContent = controls + styles + checkStyles + shareStyles;
  document.head.append(sheet);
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

class Page {
  private readonly state = new State();
  private readonly address = new Address((link, arrival) => this.open(link, arrival));
  private readonly checker = new CheckPanel(this.state, {
    redraw: () => this.update(),
    navigate: (change) => this.navigate(change),
    chosen: () => {
      this.address.replace(this.state.linkPairs());
      this.arrive();
    },
  });
  private readonly share = new ShareDialog(this.state, () => this.update());
  private readonly presenter = new Presenter(
    this.state,
    (change) => this.navigate(change),
    () => this.update(),
  );

  constructor(private readonly root: HTMLElement) {}

  start(): void {
    this.root.addEventListener("step", () => this.figureChanged());
    this.root.addEventListener("optionchange", () => {
      this.figureChanged();
      this.checker.examiner.optionsChanged();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.update());
    this.address.start();
  }

  private open(link: Pairs, arrival: Arrival): void {
    this.state.open(link, arrival);
    this.arrive();
    // A newer game, language or theme may have outranked the entry's.
    if (arrival === "revisit") this.address.replace(this.state.linkPairs());
  }

  private figureChanged(): void {
    this.address.replace(this.state.linkPairs());
    if (this.state.view === "check") this.update();
  }

  /** Makes a change that Back can undo. */
  private navigate(change: () => void): void {
    const before = this.state.linkPairs();
    change();
    this.state.complaints = [];
    this.address.replace(before);
    this.address.push(this.state.linkPairs());
    this.arrive();
  }

  private arrive(): void {
    this.update();
    // Asking starts the figure a frame sooner than waiting to be seen.
    this.state.figure.client.send("start");
    this.checker.examiner.run();
  }

  private prefer(name: Preference, value: string): void {
    this.state.prefer(name, value);
    this.address.replace(this.state.linkPairs());
    this.arrive();
  }

  private tool(icon: keyof typeof ICONS, press: () => void): TemplateResult {
    const label = this.state.say(icon);
    return html`
      <button class="round ${icon}" aria-label=${label} title=${label} @click=${press}>${outline(ICONS[icon])}</button>
    `;
  }

  private header(): TemplateResult {
    const { state, presenter } = this;
    const puzzles: Alternative<Puzzle>[] = [
      { value: "stones", label: state.say("stones") },
      { value: "knight", label: state.say("knight") },
    ];
    const choose = (puzzle: Puzzle): void => {
      if (puzzle !== state.puzzle) this.navigate(() => state.choosePuzzle(puzzle));
    };
    const otherLanguage = state.lang === "zh" ? "en" : "zh";
    const otherTheme = state.dark ? "light" : "dark";
    return html`
      <header>
        <p class="brand"><i></i>${state.say("name")}</p>
        <nav>${segments(state.say("puzzles"), puzzles, state.puzzle, choose)}</nav>
        <div class="tools">
          <button class="language" lang=${otherLanguage} @click=${() => this.prefer("lang", otherLanguage)}>
            ${state.say("otherLanguage")}
          </button>
          ${presenter.active ? this.tool("code", () => presenter.toggleCode()) : nothing}
          ${this.tool(otherTheme, () => this.prefer("theme", otherTheme))}
          ${this.tool(presenter.active ? "leave" : "present", () => presenter.toggle())}
          ${this.tool("share", () => this.share.open())}
        </div>
      </header>
    `;
  }

  private statement(): TemplateResult {
    const { state } = this;
    const tutorial = html`<a href="tutorials/${state.puzzle}.${state.lang}.html">${state.say("tutorial")}</a>`;
    // A copy of this one file has no tutorials beside it.
    return html`
      <p class="statement">
        ${state.say(`${state.puzzle}Statement`)}
        ${location.protocol === "file:" ? nothing : tutorial}
      </p>
    `;
  }

  private tabs(): TemplateResult {
    const { state } = this;
    const tabs = [...viewsOf(state.puzzle), "check"].map((view) => ({
      value: view,
      label: state.say(view as PageWord),
    }));
    const choose = (view: string): void => {
      const isRefused = state.figure.client.snapshot?.error?.option === "view";
      if (view !== state.view || isRefused) this.navigate(() => state.chooseView(view));
    };
    return html`<div class="views">${segments(state.say("views"), tabs, state.view, choose)}</div>`;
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

  /** The figure's `panels` attribute: bare for all, and `0` for none. */
  private panels(): string {
    if (this.state.view === "check") return "0";
    if (!this.presenter.active) return "";
    return this.presenter.showsCode ? "code" : "0";
  }

  private update(): void {
    const { state, presenter, root } = this;
    const { view, lang, bare, dark } = state;
    const title = say(lang, WORDS[state.puzzle]);
    state.dress(this.panels());
    document.documentElement.lang = tagOf(lang);
    document.title = `${title} · ${state.say("name")}`;
    const classes = ["page", `${view}-view`, dark && "dark", bare && "bare", presenter.active && "presenting"];
    root.className = classes.filter(Boolean).join(" ");
    const page = html`
      ${bare ? nothing : this.header()}
      <main>
        <h1>${title}</h1>
        ${bare ? nothing : [this.statement(), this.tabs()]}
        ${this.complaints()}
        <div class="work ${state.showsFigure ? "" : "no-figure"}">
          ${view === "check" ? this.checker.render() : nothing}
          ${state.figure}
        </div>
        ${presenter.active ? html`<p class="keys">${state.say("presentKeys")}</p>` : nothing}
      </main>
      ${this.share.render()}
    `;
    render(page, root);
    this.checker.rendered();
  }
}
