// Loads the lab when it is first wanted, and keeps it and the address at one place.

import { html, nothing, type TemplateResult } from "lit";
import { languageOfSource } from "../../build/qipan.js";
import { decode } from "../decode.ts";
import { button } from "../element/widgets.ts";
import { explain, guarded } from "../engine.ts";
import type { CreateLab, Lab, LabHost, LabLook } from "../lab/api.ts";
import { homeworkFold } from "./share/homework.ts";
import { Modal } from "./share/modal.ts";
import { IS_ON_DISK, loadFromSite } from "./site.ts";
import { createFigure, type State } from "./state.ts";

/** The files that are for the lab. */
export const SOURCE_FILE = /\.(c|cc|cpp|cxx|zip)$/i;

/** What the lab asks of the page. */
interface Host extends Pick<LabHost, "checkOutput" | "forgetButton"> {
  redraw(): void;
  /** Makes a change that Back can undo; or one that rewrites the address. */
  navigate(change: () => void): void;
  rewrite(change: () => void): void;
  /** The lab is there for the first time. */
  loaded(lab: Lab): void;
  isPresenting(): boolean;
}

export class LabTab {
  lab?: Lab;
  private loading?: Promise<Lab | undefined>;
  hasFailed = false;
  /** Whether the lab is being taken to the address's place, so that its moves are not the reader's. */
  private isLed = false;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {}

  private get look(): LabLook {
    const { lang, dark, showsLab, view, puzzle } = this.state;
    return {
      lang,
      dark,
      isShown: showsLab,
      isPresenting: this.host.isPresenting(),
      puzzle: view === "check" ? puzzle : undefined,
    };
  }

  /** Resolves with none where it cannot be loaded, and tries again the next time. */
  load(): Promise<Lab | undefined> {
    this.loading ??= this.create();
    return this.loading;
  }

  /** After a failure it waits to be asked by the reader. */
  loadOnce(): void {
    if (!this.hasFailed) void this.load();
  }

  private async create(): Promise<Lab | undefined> {
    const { state, host } = this;
    try {
      const create = await loadFromSite<CreateLab>("compiler/lab.js");
      const decodeFile = (bytes: Uint8Array, encoding = state.encoding): string => {
        try {
          return decode(bytes, state.lang, encoding);
        } catch (thrown) {
          throw new Error(explain(thrown, state.lang));
        }
      };
      const labHost: LabHost = {
        ...host,
        createFigure,
        createModal: (changed) => new Modal(state, changed),
        decode: decodeFile,
        moved: () => this.moved(),
        homework: (problem) => homeworkFold(problem, state.lang, console.error),
        // No program is without a semicolon.
        isOutput: (pasted) =>
          typeof pasted === "string"
            ? /^[^;{#]+$/.test(pasted) && !guarded(() => languageOfSource(pasted))
            : !SOURCE_FILE.test(pasted.name),
      };
      this.lab = await create(labHost, this.look);
    } catch {
      this.loading = undefined;
    }
    this.hasFailed = !this.lab;
    if (this.lab) host.loaded(this.lab);
    else host.redraw();
    return this.lab;
  }

  /** Takes the lab to where the address is, and loads it if it is shown there. */
  arrive(): void {
    const { lab, state } = this;
    if (!lab) {
      if (state.showsLab) this.loadOnce();
      return;
    }
    this.isLed = true;
    lab.send(state.showsLab ? { open: state.labPlace } : { setStepping: false });
    lab.dress(this.look);
    const {
      sent,
      labPlace: { problem },
    } = state;
    if (sent && state.showsLab) lab.openLink(problem ? [...sent, ["problem", problem]] : sent);
    state.sent = undefined;
    this.isLed = false;
    // The run whose steps the address names may be gone, and so may the program that it shows.
    if (state.showsLab && (sent || this.hasTurned(lab))) this.host.rewrite(() => state.moveLab(lab.place));
    else this.host.redraw();
  }

  /** Whether the lab has gone into or out of something, which Back would undo. */
  private hasTurned({ place }: Lab): boolean {
    const { stepping, viewing } = this.state.labPlace;
    return place.stepping !== stepping || place.viewing !== viewing;
  }

  /** After a change of the theme, the language or Present. */
  dress(): void {
    this.lab?.dress(this.look);
  }

  private moved(): void {
    const { lab, state, host } = this;
    if (!lab || this.isLed || !state.showsLab) return;
    const move = (): void => state.moveLab(lab.place);
    const leavesTab = state.view === "check" && !state.draft.canHold(lab.place.problem);
    if (leavesTab || this.hasTurned(lab)) host.navigate(move);
    else if (lab.place.problem !== state.labPlace.problem) host.rewrite(move);
    else host.redraw();
  }

  /** Why there is no lab, where it has been wanted. */
  failure(retry: () => void = () => void this.load()): TemplateResult | typeof nothing {
    const { state } = this;
    if (!this.hasFailed) return nothing;
    return html`<div class="alert trouble"><p role="alert">${state.say(IS_ON_DISK ? "labNotBeside" : "labMissing")}</p>${button(state.say("retry"), retry)}</div>`;
  }

  render(): unknown {
    const { state, host } = this;
    if (this.lab) return this.lab.dom;
    if (!this.hasFailed) return html`<p class="note opening" role="status">${state.say("labOpening")}</p>`;
    return html`
      ${this.failure()}
      <div class="bar start">
        ${state.view === "check" ? button(state.say("checkOutput"), () => host.checkOutput()) : nothing}${host.forgetButton()}
      </div>
    `;
  }
}
