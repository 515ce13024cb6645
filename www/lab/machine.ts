// Runs a learner's module once. These imports are all that it can reach: its input, its output, and a clock and
// random bytes that are the same every time.

import type { Ending, Errand, Execution, Incident, Moment, Pause, Wake } from "../../build/qipan_lab.js";

/** WASI's error numbers. */
const BAD_FILE = 8;
const NOT_SUPPORTED = 52;
const NOT_SEEKABLE = 70;

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

/** The longest text of an incident that is read. */
const MAX_TEXT = 400;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  stepsLeft: WebAssembly.Global;
  line: WebAssembly.Global;
  stackBytes: WebAssembly.Global;
  __qipan_frames: WebAssembly.Global;
  tick: WebAssembly.Global;
  wakeTick: WebAssembly.Global;
  wakeBytes: WebAssembly.Global;
  wakeLine: WebAssembly.Global;
}

/** Thrown through the program, to end it. */
class End {
  constructor(readonly ending: Ending) {}
}

export class Machine {
  private readonly exports: Exports;
  private readonly output: Uint8Array;
  private readonly incidents: Incident[] = [];
  private readonly printedAt: number[] = [];
  private unread: Uint8Array;
  private printed = 0;
  private lastView?: DataView;

  /** `paused` is for a module that ticks. It says when to pause next, or with null ends the run. */
  constructor(
    module: WebAssembly.Module,
    private readonly errand: Errand,
    private readonly paused: (pause: Pause) => Wake | null = () => null,
  ) {
    this.unread = new TextEncoder().encode(errand.input);
    this.output = new Uint8Array(errand.mostOutput);
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    const known = this.imports();
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] = { ...imports[from], [name]: known.get(name) ?? (() => NOT_SUPPORTED) };
    }
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  }

  private get view(): DataView {
    // Asking for the memory is slow, and growing it empties the old buffer.
    if (!this.lastView?.buffer.byteLength) this.lastView = new DataView(this.exports.memory.buffer);
    return this.lastView;
  }

  /** As much of some bytes as there is. */
  bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer).subarray(start >>> 0, (start >>> 0) + (length >>> 0));
  }

  private moment(): Moment {
    const { line, tick, stackBytes, __qipan_frames: start } = this.exports;
    const frames = this.bytes(start.value, stackBytes.value).slice();
    return { line: line.value, frames, printed: this.printed, tick: tick.value };
  }

  setWake({ tick, stackBytes, line }: Wake): void {
    this.exports.wakeTick.value = tick;
    this.exports.wakeBytes.value = stackBytes;
    this.exports.wakeLine.value = line;
  }

  private readonly pause = (line = 0, event = 0): number => {
    const { tick, stackBytes } = this.exports;
    const wake = this.paused({ tick: tick.value, stackBytes: stackBytes.value, line, event });
    if (!wake) throw new End("stopped");
    this.setWake(wake);
    return 0;
  };

  /** Gives each buffer of a list to `move`, and writes how many bytes were moved at `result`. */
  private transfer(
    list: number,
    count: number,
    result: number,
    move: (start: number, length: number) => number,
  ): number {
    const { view } = this;
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8)
      total += move(view.getUint32(at, true), view.getUint32(at + 4, true));
    view.setUint32(result, total, true);
    return 0;
  }

  private readonly read = (start: number, length: number): number => {
    const part = this.unread.subarray(0, length);
    this.bytes(start, length).set(part);
    this.unread = this.unread.subarray(part.length);
    return part.length;
  };

  private readonly print = (start: number, length: number): number => {
    // Mostly one byte, for which a subarray would cost more than the copy.
    for (let at = start; at < start + length; at++) {
      if (this.printed === this.output.length) throw new End("stopped");
      if (this.printed < this.errand.timedBytes) this.printedAt.push(this.exports.tick.value);
      this.output[this.printed++] = this.view.getUint8(at);
    }
    return length;
  };

  /** A judge ignores standard error. */
  private readonly discard = (_start: number, length: number): number => length;

  private imports(): Map<string, (...values: number[]) => number> {
    const zero = (at: number, length: number): number => {
      this.bytes(at, length).fill(0);
      return 0;
    };
    const noStrings = (count = 0, size = 0): number => zero(count, 4) + zero(size, 4);
    const report = (kind = 0, line = 0, column = 0, start = 0, value = 0, size = 0): number => {
      if (this.incidents.some((incident) => incident.kind === kind >>> 0)) return 0;
      const [text = ""] = new TextDecoder().decode(this.bytes(start, MAX_TEXT)).split("\0");
      this.incidents.push({
        kind: kind >>> 0,
        line: line >>> 0,
        column: column >>> 0,
        text,
        value,
        size,
        moment: this.moment(),
      });
      return 0;
    };
    return new Map(
      Object.entries({
        report,
        pause: this.pause,
        fd_read: (file = 0, list = 0, count = 0, result = 0) =>
          file === STDIN ? this.transfer(list, count, result, this.read) : BAD_FILE,
        fd_write: (file = 0, list = 0, count = 0, result = 0) => {
          if (file !== STDOUT && file !== STDERR) return BAD_FILE;
          return this.transfer(list, count, result, file === STDOUT ? this.print : this.discard);
        },
        fd_close: () => 0,
        fd_seek: () => NOT_SEEKABLE,
        fd_prestat_get: () => BAD_FILE,
        args_sizes_get: noStrings,
        args_get: () => 0,
        environ_sizes_get: noStrings,
        environ_get: () => 0,
        clock_time_get: (_clock = 0, _precision = 0, result = 0) => zero(result, 8),
        random_get: (start = 0, length = 0) => zero(start, length),
        proc_exit: (code = 0): never => {
          throw new End({ exited: code });
        },
      }),
    );
  }

  private start(): Ending {
    try {
      this.exports._start();
      return { exited: 0 };
    } catch (thrown) {
      if (thrown instanceof End) return thrown.ending;
      // Firefox says "too much recursion", and the others "call stack".
      return /recursion|call stack/i.test(String(thrown)) ? "tooDeep" : "trapped";
    }
  }

  run(): Execution {
    const ending = this.start();
    return {
      ending,
      output: this.output.subarray(0, this.printed),
      printedAt: this.printedAt,
      incidents: this.incidents,
      last: this.moment(),
      stepsLeft: this.exports.stepsLeft.value,
      memoryBytes: this.view.byteLength,
      watched: this.errand.watched.map((address) => this.view.getInt32(address, true)),
    };
  }
}
