// A lesson on the page: it draws the store's snapshots, keeps the time of playback, and takes the keys.

import type { LessonCommand, LessonSnapshot } from "../../build/lessons/qipan_lab.js";
import type { Pairs } from "../../build/qipan.js";
import { BEAT, REST } from "../element/clock.ts";
import { keyOf } from "../element/keys.ts";
import { fitSentence } from "../element/sentence.ts";
import colours from "../element/styles/colours.css";
import controls from "../element/styles/controls.css";
import player from "../element/styles/player.css";
import program from "../element/styles/program.css";
import sliders from "../element/styles/sliders.css";
import { render } from "../render.ts";
import type { LessonFile, LessonHost, LessonLook, Lessons } from "./api.ts";
import { Client } from "./client.ts";
import styles from "./lessons.css";
import { type Player, view } from "./view.ts";

export class Classroom implements Lessons, Player {
  readonly dom = document.createElement("div");
  private readonly root = this.dom.attachShadow({ mode: "open" });
  private readonly content = document.createElement("div");
  private readonly client: Client;
  private file?: LessonFile;
  private snapshot?: LessonSnapshot;
  private timer?: number;
  isPlaying = false;
  speed = 1;

  constructor(
    private readonly host: LessonHost,
    private look: LessonLook,
    worker: string,
  ) {
    const textContent = [colours, controls, player, sliders, program, styles].join("");
    this.root.append(Object.assign(document.createElement("style"), { textContent }), this.content);
    this.content.style.display = "contents";
    this.client = new Client(worker, (snapshot) => this.show(snapshot), host.failed);
    host.figure.placement = "run";
    // A button or a slider that was clicked would keep Space and the arrows for itself.
    document.addEventListener("click", (event) => {
      const target = (event.composedPath()[0] as Element).closest?.<HTMLElement>(
        "button, [type=range], [type=checkbox]",
      );
      if (this.look.isShown && event.detail > 0 && !document.querySelector("dialog[open]")) target?.blur();
    });
    document.addEventListener("keydown", (event) => this.takeKey(event));
  }

  open(file: LessonFile, pairs: Pairs): void {
    this.pause();
    if (file !== this.file) this.snapshot = undefined;
    this.file = file;
    // The worker keeps them from then on.
    this.client.post({ problem: file.problem, programs: file.programs.splice(0) });
    this.client.send({ open: [file.problem, pairs] });
    this.draw();
  }

  dress(look: LessonLook): void {
    this.look = look;
    if (!look.isShown) this.pause();
    this.draw();
  }

  /** What the reader asks for ends playback. */
  send(command: LessonCommand): void {
    this.pause();
    this.client.send(command);
  }

  pause(): void {
    clearTimeout(this.timer);
    this.isPlaying = false;
  }

  togglePlay(): void {
    if (this.isPlaying) this.pause();
    else {
      this.send(this.snapshot?.step === this.snapshot?.last ? { to: 0 } : { by: 1 });
      this.isPlaying = true;
    }
    this.draw();
  }

  private show(snapshot: LessonSnapshot): void {
    const { figure } = this.host;
    // A piece moves only in the step after the one that was shown.
    const isNext = this.snapshot?.step === snapshot.step - 1 && this.speed <= 2;
    this.snapshot = snapshot;
    const diagram = isNext ? snapshot.diagram : { ...snapshot.diagram, came_from: null };
    this.isPlaying &&= snapshot.step < snapshot.last;
    clearTimeout(this.timer);
    if (this.isPlaying && !this.client.isBusy)
      this.timer = setTimeout(() => this.client.send({ by: 1 }), (BEAT + 2 * REST) / this.speed);
    this.draw();
    figure.client.use((store) => store.showRun(null, diagram, null));
    figure.client.send("start");
    this.host.moved(snapshot.pairs);
  }

  private draw(): void {
    const { file, snapshot, look, host } = this;
    const attributes = { lang: look.lang, theme: look.dark ? "dark" : "light", controls: "player", panels: "0" };
    for (const [name, value] of Object.entries(attributes))
      if (host.figure.getAttribute(name) !== value) host.figure.setAttribute(name, value);
    if (file) render(view(file, snapshot, { look, host, player: this }), this.content);
    fitSentence(this.root, true);
    this.revealLine();
  }

  /** It scrolls the program, and never the page. */
  private revealLine(): void {
    const source = this.root.querySelector<HTMLElement>(".source");
    const line = source?.querySelector<HTMLElement>("mark") ?? source?.querySelector<HTMLElement>("del, ins");
    if (!source || !line) return;
    const top = line.offsetTop - source.scrollTop;
    if (top < line.offsetHeight || top + 2 * line.offsetHeight > source.clientHeight)
      source.scrollTop = line.offsetTop - source.clientHeight / 2;
  }

  private takeKey(event: KeyboardEvent): void {
    const { look, snapshot } = this;
    const target = event.composedPath()[0] as Element;
    const isOthers = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    // At a projector a clicker must not change the board's size.
    const fields = look.isPresenting
      ? "input:not([type=range], [type=checkbox])"
      : "input:not([type=checkbox]), select";
    if (!look.isShown || !snapshot || isOthers || target.matches(fields)) return;
    const commands: Record<string, LessonCommand | false> = {
      ArrowLeft: { by: -1 },
      ArrowRight: { by: 1 },
      PageUp: look.isPresenting && { by: -1 },
      PageDown: look.isPresenting && { by: 1 },
      Home: { to: 0 },
      End: { to: snapshot.last },
      l: { byLine: !snapshot.byLine },
    };
    const command = commands[keyOf(event)];
    const plays = event.key === " " && (look.isPresenting || !target.matches("button, input, a"));
    if (command || plays) event.preventDefault();
    if (command) this.send(command);
    else if (plays) this.togglePlay();
  }
}
