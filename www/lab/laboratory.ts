// The lab's line to its store in Rust. Commands go in; snapshots are drawn, drafts saved, and jobs given to a worker.

import type { Pairs } from "../../build/qipan.js";
import type { Command, LabStore, Phrase, Snapshot } from "../../build/qipan_lab.js";
import type { Handed } from "../dropped.ts";
import type { FigureElement } from "../element/figure-element.ts";
import { saveZip } from "../page/share/save.ts";
import { render } from "../render.ts";
import type { Lab, LabHost, LabLook, LabPlace } from "./api.ts";
import { Board } from "./board.ts";
import { Refusal } from "./bundle.ts";
import { Compiler } from "./compiler.ts";
import type { Download } from "./download.ts";
import { Editor } from "./editor.ts";
import { Files } from "./files.ts";
import { go, takeStepKey } from "./keys.ts";
import { Revealer } from "./reveal.ts";
import type { Saving } from "./saving.ts";
import { SendDialog } from "./send-dialog.ts";
import { sentInLink } from "./sent.ts";
import type { Context, ViewChoices } from "./views/context.ts";
import { progress } from "./views/progress.ts";
import { steps } from "./views/steps.ts";
import { labView } from "./views/workspace.ts";
import { labWords } from "./wording.ts";

/** The milliseconds that playback stays on a step, at normal speed. */
const BEAT = 700;

export class Laboratory implements Lab {
  readonly dom = document.createElement("div");
  readonly status = document.createElement("div");
  private readonly store: LabStore;
  private readonly choices: ViewChoices = { speed: 1, pane: "picture", editsProblem: false };
  private readonly revealer = new Revealer(this.dom);
  private readonly compiler: Compiler;
  private readonly editor: Editor;
  private readonly board: Board;
  private readonly files: Files;
  private readonly sending: SendDialog;
  private snapshot: Snapshot;
  private frame?: number;
  private beat?: number;

  constructor(
    private readonly host: LabHost,
    private look: LabLook,
    private readonly download: Download,
    private readonly saving: Saving,
    wasm: Blob,
  ) {
    const { store } = saving;
    this.store = store;
    this.sending = new SendDialog(host, () => this.look.lang, this.draw);
    this.snapshot = JSON.parse(store.snapshot(look.lang));
    this.board = new Board(host, (point) => this.send(go({ why: { point } })));
    this.files = new Files(host, this.send, () => this.look, this.draw);
    this.compiler = new Compiler(download, wasm, {
      serial: () => store.serial(),
      job: () => store.job(),
      send: this.send,
      reply: (serial, reply) => {
        store.reply(serial, reply);
        saving.save(this.draw);
        this.compiler.follow();
        // Tests are done faster than frames are drawn.
        if (store.serial() === undefined || this.snapshot.steps) this.draw();
        else this.frame ??= requestAnimationFrame(this.draw);
      },
    });
    this.editor = new Editor({
      edited: (edit) => this.send({ edit }),
      picked: (sourceLine) => this.send({ step: { go: { sourceLine } } }),
      takesPaste: (text) => {
        const { problems, problem } = this.snapshot;
        const checksHere = problems.find(({ name }) => name === problem)?.puzzle === null;
        if (!(checksHere || this.look.puzzle) || !host.isOutput(text)) return false;
        if (checksHere) this.send({ typeOutput: text });
        else host.checkOutput(text);
        return true;
      },
    });
    this.status.className = "lab-status";
    // The page takes these for its own figure's.
    for (const type of ["step", "optionchange"]) this.dom.addEventListener(type, (event) => event.stopPropagation());
    document.addEventListener("keydown", (event) => this.look.isShown && takeStepKey(event, this.context), {
      capture: true,
    });
  }

  get place(): LabPlace {
    const { problem, steps, guest } = this.snapshot;
    return { problem, stepping: steps !== null, viewing: guest !== null };
  }

  get figure(): FigureElement | undefined {
    return this.board.shown;
  }

  readonly send = (command: Command): void => {
    this.store.send(JSON.stringify(command));
    this.saving.save(this.draw);
    this.compiler.follow();
    this.draw();
  };

  dress(look: LabLook): void {
    this.look = look;
    this.draw();
  }

  receive(files: Handed[] | Promise<Handed[]>): Promise<void> {
    return this.files.take(files);
  }

  openLink(pairs: Pairs): void {
    const openSent = sentInLink(pairs);
    void this.files.attempt(() => {
      if (!openSent) throw new Refusal(labWords(this.look.lang)("badLink"));
      this.send({ openSent });
    });
  }

  focus(from: number, to: number): void {
    this.editor.focus(from, to);
  }

  forget(): void {
    this.files.forget();
    this.saving.forget();
    this.send("forget");
    this.editor.forget();
  }

  private get context(): Context {
    const { snapshot, look, host, send, files, choices, download, store, draw: redraw } = this;
    const parts = {
      editor: this.editor.dom,
      figure: this.board.shown,
      words: labWords(look.lang),
      isSaved: this.saving.isSaved,
    };
    const actions = {
      sendToTeacher: (): void => {
        send({ step: "pause" });
        this.sending.open(JSON.parse(store.toSend()));
      },
      saveProblem: (hasModel: boolean, name: string): void => saveZip(store.problemFiles(hasModel), name),
    };
    const say = (phrase: Phrase): string => phrase[look.lang === "zh" ? 0 : 1];
    return { snapshot, look, host, send, files, choices, download, redraw, say, ...parts, ...actions };
  }

  private readonly draw = (): void => {
    cancelAnimationFrame(this.frame ?? 0);
    this.frame = undefined;
    const before = { place: JSON.stringify(this.place), figure: this.figure };
    this.snapshot = JSON.parse(this.store.snapshot(this.look.lang));
    this.board.show(this.snapshot, this.look);
    const { context, snapshot } = this;
    render(
      [labView(context, snapshot.steps ? steps(context, snapshot.steps) : undefined), this.sending.render()],
      this.dom,
    );
    render(this.look.isShown ? undefined : progress(context), this.status);
    this.editor.show(
      snapshot,
      context.words(snapshot.steps ? "sourceWhileStepping" : "yourProgram"),
      context.words("pasteHere"),
    );
    this.keepTime();
    if (JSON.stringify(this.place) !== before.place || this.figure !== before.figure) this.host.moved();
    this.revealer.reveal(this.snapshot, this.files.error ?? this.snapshot.refusal?.[0]);
  };

  private keepTime(): void {
    const waits = this.snapshot.steps?.isPlaying && !this.snapshot.stage;
    if (!waits) clearTimeout(this.beat);
    this.beat = waits
      ? (this.beat ?? setTimeout(() => this.send({ step: "advance" }), BEAT / this.choices.speed))
      : undefined;
  }
}
