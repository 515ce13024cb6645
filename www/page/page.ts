// The page round the figure: its header, statement and tabs.

import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Puzzle } from "../../build/qipan.js";
import controls from "../element/styles/controls.css";
import { button, outline, segments } from "../element/widgets.ts";
import { WORDS } from "../element/wording.ts";
import { say } from "../language.ts";
import checkStyles from "./check-panel.css";
import { CheckPanel } from "./check-panel.ts";
import { Address } from "./link.ts";
import styles from "./page.css";
import { Presenter } from "./presenter.ts";
import shareStyles from "./share-dialog.css";
import { ShareDialog } from "./share-dialog.ts";
import { State, VIEWS } from "./state.ts";

const ICONS = {
  dark: "M19 14.5A7.5 7.5 0 0 1 9.5 5a7.5 7.5 0 1 0 9.5 9.5z",
  light:
    "M12 8a4 4 0 1 0 .01 0M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1 1M17.4 17.4l1 1M5.6 18.4l1-1M17.4 6.6l1-1",
  present: "M4 5h16v11H4zM12 16v4M8 20h8",
  code: "M9 7l-5 5 5 5M15 7l5 5-5 5",
  leave: "M6 6l12 12M18 6L6 18",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
};

export class Page {
  private readonly state = new State();
  private readonly address: Address;
  private readonly checker = new CheckPanel(this.state, () => this.update());
  private readonly share = new ShareDialog(this.state, () => this.update());
  private readonly presenter = new Presenter(
    this.state,
    (change) => this.navigate(change),
    () => this.update(),
  );

  constructor(private readonly root: HTMLElement) {
    root.replaceChildren();
    document.head.append(
      Object.assign(document.createElement("style"), { textContent: controls + styles + checkStyles + shareStyles }),
    );
    this.address = new Address((link) => {
      this.state.open(link);
      this.arrive();
    });
    root.addEventListener("step", () => this.figureChanged());
    root.addEventListener("optionchange", () => {
      this.figureChanged();
      this.checker.optionsChanged();
    });
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.update());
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
    void this.state.figure.ready;
    this.checker.run();
  }

  private tool(icon: keyof typeof ICONS, press: () => void): TemplateResult {
    const label = this.state.say(icon);
    return html`<button class="round ${icon}" aria-label=${label} title=${label} @click=${press}>${outline(ICONS[icon])}</button>`;
  }

  private header(): TemplateResult {
    const { state, presenter } = this;
    const prefer = (name: "lang" | "theme", value: string) => () => {
      state.prefer(name, value);
      this.address.replace(state.linkPairs());
      this.arrive();
    };
    const puzzles = (["stones", "knight"] as const).map((puzzle): [Puzzle, string] => [puzzle, state.say(puzzle)]);
    const choose = (puzzle: Puzzle) => puzzle !== state.puzzle && this.navigate(() => state.choosePuzzle(puzzle));
    const [language, theme] = [state.lang === "zh" ? "en" : "zh", state.dark ? "light" : "dark"] as const;
    return html`<header>
      <p class="brand"><i></i>${state.say("name")}</p>
      <nav>${segments(state.say("puzzles"), puzzles, state.puzzle, choose)}</nav>
      <div class="tools">
        <button class="language" lang=${language} @click=${prefer("lang", language)}>${state.say("otherLanguage")}</button>
        ${presenter.active ? this.tool("code", () => presenter.toggleCode()) : nothing}
        ${this.tool(theme, prefer("theme", theme))}
        ${this.tool(presenter.active ? "leave" : "present", () => presenter.toggle())}
        ${this.tool("share", () => this.share.open())}
      </div>
    </header>`;
  }

  private complaints(): TemplateResult | typeof nothing {
    const { state } = this;
    if (state.complaints.length === 0) return nothing;
    const dismiss = (): void => {
      state.complaints = [];
      this.address.replace(state.linkPairs());
      this.update();
    };
    const text = state.complaints.map(([phrase, ...values]) => say(state.lang, phrase, ...values)).join(" ");
    return html`<div class="alert"><p role="alert">${text}</p>${button(state.say("dismiss"), dismiss)}</div>`;
  }

  private update(): void {
    const { state, presenter, root } = this;
    const { puzzle, view, lang, bare } = state;
    const title = say(lang, WORDS[puzzle]);
    state.dress(view === "check" ? "0" : presenter.active ? (presenter.showsCode ? "code" : "0") : "");
    document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
    document.title = `${title} · ${state.say("name")}`;
    root.className = `page ${state.dark ? "dark" : ""} ${bare ? "bare" : ""} ${presenter.active ? "presenting" : ""} ${view}-view`;
    const views = VIEWS[puzzle].map((name): [string, string] => [name, state.say(name)]);
    const choose = (chosen: string) => chosen !== view && this.navigate(() => state.chooseView(chosen));
    // A copy of this one file has no tutorials beside it.
    const tutorial =
      location.protocol === "file:"
        ? nothing
        : html` <a href="tutorials/${puzzle}.${lang}.html">${state.say("tutorial")}</a>`;
    render(
      html`${bare ? nothing : this.header()}
      <main>
        <h1>${title}</h1>
        ${bare ? nothing : html`<p class="statement">${state.say(`${puzzle}Statement`)}${tutorial}</p>`}
        ${bare ? nothing : html`<div class="views">${segments(state.say("views"), views, view, choose)}</div>`}
        ${this.complaints()}
        <div class="work">${view === "check" ? this.checker.render() : nothing}${state.figure}</div>
        ${presenter.active ? html`<p class="keys">${state.say("presentKeys")}</p>` : nothing}
      </main>
      ${this.share.render()}`,
      root,
    );
    this.checker.rendered();
  }
}
