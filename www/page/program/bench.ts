// Has one puzzle's programs judged: the one in the editor, or a class's files. It holds what has come of them.

import { Missing } from "../../lab/download.ts";
import { type Laboratory, Overdue, PATIENCE, Stopped } from "../../lab/laboratory.ts";
import type { ClassRow, Job, News, Order, Overture, Phrase, Trial } from "../../lab/protocol.ts";
import { type Lang, say } from "../../language.ts";
import { PROGRAM_WORDS, VERDICTS } from "./wording.ts";

export interface Submission {
  name: string;
  text: string;
  /** Its file's, which can be read another way. */
  bytes?: ArrayBuffer;
}

/** One program's run. */
export interface Run {
  job: Job;
  overture?: Overture;
  /** By their inputs. */
  trials: Map<string, Trial>;
  judgement?: Trial;
  /** The input that the reader has turned to, or why what they typed is none. */
  chosen?: Trial;
  badInput?: Phrase;
}

export interface Classroom {
  problem?: string;
  rows: (Submission & { judgement?: Trial; notes?: Phrase[] })[];
  /** The address of its table in each language, once all are judged. */
  tables?: Record<Lang, string>;
}

/** The verdict on a program that the worker was still compiling when time ran out. */
function overdue(): Trial {
  const message: Phrase = [say("zh", PROGRAM_WORDS.overdue, PATIENCE), say("en", PROGRAM_WORDS.overdue, PATIENCE)];
  const nothing = { input: null, sourceLine: null, outputLine: null, expected: null, found: null };
  return { verdict: "compile-error", message, isPrintedThere: false, stack: [], depth: 0, output: "", ...nothing };
}

export class Bench {
  run?: Run;
  classroom?: Classroom;
  /** Why the last work could not be done, and how to do it again. */
  trouble?: { word: "missing" | "broken"; retry(): void };
  private work?: object;
  /** Settles when that is over. */
  private over = Promise.resolve();
  /** The input that the reader was last looking at, which the next run of the problem comes back to. */
  private bookmark?: { problem: string; input: string };
  /** The run whose program the worker holds. */
  private static built?: Run;

  constructor(
    private readonly laboratory: Laboratory,
    private readonly changed: () => void,
  ) {}

  get isBusy(): boolean {
    return this.work !== undefined;
  }

  get judgesClass(): boolean {
    return this.isBusy && this.work === this.classroom;
  }

  /** What the verdict and the board are of. */
  get shown(): Trial | undefined {
    return this.run?.chosen ?? this.run?.judgement;
  }

  stop(): void {
    if (this.isBusy) this.laboratory.stop();
  }

  /** Drops the run, which is of another text or problem. A class goes on. */
  forget(): void {
    if (this.run && this.work === this.run) this.stop();
    this.run = undefined;
  }

  private attempt(work: object, steps: () => Promise<void>, retry: () => void): Promise<void> {
    this.over = this.carryOut(work, steps, retry);
    return this.over;
  }

  private async carryOut(work: object, steps: () => Promise<void>, retry: () => void): Promise<void> {
    this.work = work;
    this.trouble = undefined;
    try {
      await steps();
    } catch (thrown) {
      if (!(thrown instanceof Stopped))
        this.trouble = { word: thrown instanceof Missing ? "missing" : "broken", retry };
      if (!(thrown instanceof Stopped || thrown instanceof Missing)) console.error(thrown);
    }
    if (this.work === work) this.work = undefined;
    this.changed();
  }

  private async hear(run: Run, runsAll: boolean): Promise<void> {
    const take = (news: News): void => {
      if ("overture" in news) run.overture = news.overture;
      if ("trial" in news) run.trials.set(news.trial.input ?? "", news.trial);
      if ("judgement" in news) run.judgement = news.judgement;
      this.changed();
    };
    Bench.built = run;
    const heard = this.laboratory.order({ judge: { ...run.job, runsAll } }, take);
    this.changed();
    await heard.catch((thrown) => {
      if (!(thrown instanceof Overdue) || run.overture) throw thrown;
      run.judgement = overdue();
    });
  }

  judge(problem: string, submission: Submission): void {
    const run: Run = { job: { problem, ...submission, runsAll: true }, trials: new Map() };
    const { bookmark } = this;
    this.run = run;
    this.bookmark = undefined;
    const steps = async (): Promise<void> => {
      await this.hear(run, true);
      if (bookmark?.problem !== problem || run.chosen) return;
      if (run.overture?.refusal) this.bookmark = bookmark;
      else await this.turnTo(run, bookmark.input);
      // Once that input is mended, the next run may speak of the others.
      if (this.shown?.verdict === "accepted") this.bookmark = undefined;
    };
    void this.attempt(run, steps, () => this.judge(problem, submission));
  }

  /** Notes the input to come back to; or with none, that the next program is another. */
  mark(input?: string): void {
    this.bookmark = this.run && input !== undefined ? { problem: this.run.job.problem, input } : undefined;
  }

  /** Gives an order about a run's program, which is built again if the worker has lost it. */
  private async consult(run: Run, order: Order, take: (news: News) => void): Promise<void> {
    if (!this.laboratory.isAwake || Bench.built !== run) await this.hear(run, false);
    await this.laboratory.order(order, take);
  }

  /** The same for the present run, once the work in hand is over. */
  async ask(order: Order, take: (news: News) => void, retry: () => void): Promise<void> {
    const { run } = this;
    while (this.isBusy) await this.over;
    if (run && run === this.run) await this.attempt(run, () => this.consult(run, order, take), retry);
  }

  private async turnTo(run: Run, input: string): Promise<void> {
    const take = (news: News): void => {
      if ("badInput" in news) run.badInput = news.badInput;
      if (!("trial" in news)) return;
      run.chosen = news.trial;
      run.trials.set(news.trial.input ?? "", news.trial);
      this.mark(news.trial.input ?? "");
    };
    const trial = run.trials.get(input);
    if (trial) take({ trial });
    else await this.consult(run, { tryInput: input }, take);
  }

  /** Turns to an input, which is run unless it has been; or with none, to the verdict on the whole program. */
  choose(input?: string): void {
    const { run } = this;
    if (!run) return;
    run.badInput = undefined;
    if (input === undefined) {
      run.chosen = undefined;
      this.mark();
    } else if (run.trials.has(input)) {
      void this.turnTo(run, input);
    } else if (!this.isBusy) {
      void this.attempt(
        run,
        () => this.turnTo(run, input),
        () => this.choose(input),
      );
    }
    this.changed();
  }

  /** Judges those of the class that have not been judged on this problem. `open` is the one in the editor, if any. */
  judgeClass(problem: string, open?: Submission): void {
    const { classroom } = this;
    if (!classroom) return;
    if (classroom.problem !== problem) {
      for (const row of classroom.rows) row.judgement = undefined;
      Object.assign(classroom, { problem, tables: undefined });
    }
    const steps = async (): Promise<void> => {
      for (const row of classroom.rows.filter(({ judgement }) => !judgement)) {
        const run: Run = { job: { problem, name: row.name, text: row.text, runsAll: row === open }, trials: new Map() };
        if (row === open) this.run = run;
        await this.hear(run, run.job.runsAll);
        row.judgement = run.judgement;
        row.notes = run.overture?.notes;
      }
      classroom.tables = { zh: await this.tabulate(classroom, "zh"), en: await this.tabulate(classroom, "en") };
    };
    void this.attempt(classroom, steps, () => this.judgeClass(problem, open));
  }

  private async tabulate(classroom: Classroom, lang: Lang): Promise<string> {
    const rows = classroom.rows.flatMap(({ name, judgement, notes = [] }): ClassRow[] =>
      judgement ? [[name, say(lang, VERDICTS[judgement.verdict]), judgement, notes]] : [],
    );
    let address = "";
    await this.laboratory.order({ tabulate: { rows, lang } }, (news) => {
      if ("table" in news) address = URL.createObjectURL(news.table);
    });
    return address;
  }

  /** Takes other files, or none, in place of the class. */
  seat(submissions?: Submission[]): void {
    if (this.judgesClass) this.stop();
    for (const address of Object.values(this.classroom?.tables ?? {})) URL.revokeObjectURL(address);
    this.classroom = submissions && { rows: submissions };
  }
}
