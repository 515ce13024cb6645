// Keeps what the store has: drafts at once, the teacher's problem soon after, and the results for a reload.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LabStore } from "../../build/qipan_lab.js";
import {
  keepInTab,
  recallInTab,
  recallProblem,
  recallWork,
  rememberProblem,
  rememberWork,
  type SavedProblem,
} from "../page/saved-work.ts";

/** The results are deflated, since a class's repeat much, and a tab may keep only some five million characters. */
function recallSession(): string | undefined {
  try {
    return strFromU8(inflateSync(strToU8(recallInTab("lab") ?? "", true)));
  } catch {
    return undefined;
  }
}

export class Saving {
  /** Whether storage took the drafts, and the problem, when each last changed. */
  private readonly taken = { drafts: true, problem: true };
  /** Counts the changes of the problem. Only the last of those that wait is written. */
  private changes = 0;
  private writing = Promise.resolve();

  private constructor(
    readonly store: LabStore,
    private problem: SavedProblem | undefined,
  ) {
    keepInTab("lab", () => strFromU8(deflateSync(strToU8(store.session()), { level: 1 }), true));
  }

  static async restore(): Promise<Saving> {
    const problem = await recallProblem();
    const data = await problem?.data.text().catch(() => undefined);
    const store = new LabStore((key) => recallWork(`lab.${key}`), recallSession(), problem?.heading, data);
    return new Saving(store, problem);
  }

  get isSaved(): boolean {
    return this.taken.drafts && this.taken.problem;
  }

  /** `failed` is called where storage turns out not to take the problem. */
  save(failed: () => void): void {
    const saved = this.store.unsaved().map(([key, draft]) => rememberWork(`lab.${key}`, draft));
    if (saved.length > 0) this.taken.drafts = saved.every(Boolean);
    const [heading, data] = this.store.unsavedProblem();
    if (!heading && !data) return;
    const problem = {
      heading: heading ?? this.problem?.heading ?? "{}",
      data: data ? new Blob([data]) : (this.problem?.data ?? new Blob(["{}"])),
    };
    const change = ++this.changes;
    this.problem = problem;
    this.writing = this.writing.then(async () => {
      if (change !== this.changes) return;
      this.taken.problem = await rememberProblem(problem);
      if (!this.taken.problem) failed();
    });
  }

  forget(): void {
    this.problem = undefined;
    this.changes++;
  }
}
