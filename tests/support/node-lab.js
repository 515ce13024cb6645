// The lab with no browser: its store and its worker in one process, with the clang that the page gets.

import { LabStore, LabWorker } from "../../build/qipan_lab.js";
import { host } from "../../tools/node-host.js";
import { rowsOf } from "./lab.js";

export { host };

const shared = new LabWorker(host);

export class NodeLab {
  store = new LabStore(() => undefined);

  constructor(problem = null, worker = shared) {
    this.worker = worker;
    this.store.send(JSON.stringify({ open: { problem, stepping: false } }));
  }

  /** Sends commands, each once the last one's jobs are done, and returns the snapshot. */
  async send(...commands) {
    const { store, worker } = this;
    for (const command of commands) {
      store.send(JSON.stringify(command));
      while (store.serial() !== undefined) store.reply(store.serial(), await worker.serve(store.job()));
    }
    return JSON.parse(store.snapshot("en"));
  }

  /** The result of a program on an input. */
  async run(edit, typeInput = "", typeExpected = "") {
    const { results } = await this.send({ edit }, { typeInput }, { typeExpected }, "run");
    return (results.chosen ?? results.overall).result;
  }

  /** The step that the shown run opens at. */
  async open() {
    return (await this.send("stepThrough")).steps.shown;
  }

  async step(step) {
    return (await this.send({ step })).steps.shown;
  }

  go(go) {
    return this.step({ go });
  }
}

/** Each program's row of a class's table, by its name. */
export async function judged(problem, programs) {
  const receiveClass = Object.entries(programs);
  return rowsOf((await new NodeLab(problem).send({ receiveClass })).csv[0]);
}

/** Each variable of a scope by its name: a text, a list of those, a list of lists, or for a map a list of pairs. */
export function valuesOf(variables) {
  const plain = ({ rows, sizes, keys }) => {
    if (keys.length > 0) return keys.map((key, at) => [key, rows[0][at]]);
    return [rows[0]?.[0], rows[0], rows][sizes.length];
  };
  return Object.fromEntries(variables.map((variable) => [variable.name, plain(variable)]));
}
