// Runs a learner's module once. These imports are all that it can reach: its input, its output, and a clock and
// random bytes that are the same every time.

import type {
  Breakpoint,
  Closed,
  Execution,
  FailedCheck,
  Halt,
  Moment,
  Opened,
  Pause,
  RunRequest,
  Written,
} from "../../../build/qipan_lab.js";

/** WASI's error numbers. */
const BAD_FILE = 8;
const NOT_SUPPORTED = 52;
const NOT_SEEKABLE = 70;

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

/** The longest text of a failed check that is read. */
const MAX_TEXT = 400;
const MOST_OPENED = 20;
/** The names by which a program goes back from its files to the console. */
const CONSOLE = /^(con|\/dev\/tty)$/i;

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  stepsLeft: WebAssembly.Global;
  workLeft: WebAssembly.Global;
  line: WebAssembly.Global;
  stackBytes: WebAssembly.Global;
  mostStackBytes: WebAssembly.Global;
  refusedPages: WebAssembly.Global;
  fillRoom: WebAssembly.Global;
  fillOffset: WebAssembly.Global;
  fillBytes: WebAssembly.Global;
  fillByte: WebAssembly.Global;
  __stack_pointer: WebAssembly.Global;
  tick: WebAssembly.Global;
  pauseTick: WebAssembly.Global;
  pauseBytes: WebAssembly.Global;
  pauseLine: WebAssembly.Global;
}

/** Thrown through the program, to end it. */
class End {
  constructor(readonly halt: Halt) {}
}

/** Standard output or standard error. */
class Stream {
  private readonly bytes: Uint8Array;
  private readonly ticks: number[] = [];
  length = 0;

  constructor(
    most: number,
    private readonly timed: number,
  ) {
    this.bytes = new Uint8Array(most);
  }

  /** Returns whether it had room for them all. */
  write(from: DataView, start: number, length: number, tick: WebAssembly.Global): boolean {
    // Mostly one byte, for which a subarray would cost more than the copy.
    for (let at = start; at < start + length; at++) {
      if (this.length === this.bytes.length) return false;
      if (this.length < this.timed) this.ticks.push(tick.value);
      this.bytes[this.length++] = from.getUint8(at);
    }
    return true;
  }

  get written(): Written {
    return { bytes: this.bytes.subarray(0, this.length), ticks: this.ticks };
  }
}

/** Where a browser has it, this runs a function on a stack of its own, which in Chromium is twice a worker's. */
const { promising = (start) => start } = WebAssembly as { promising?: (start: () => void) => () => unknown };

/** FNV-1a by words, with a shift that carries the high bits down. */
function hashOf(words: Int32Array): number {
  let hash = 1;
  for (let at = 0; at < words.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ (words[at] ?? 0), 0x01000193);
  return hash >>> 0;
}

/** The run of a module that the browser has no memory for. */
export function unstarted({ watched }: RunRequest): Execution {
  const nothing = { bytes: new Uint8Array(), ticks: [] };
  const last = { line: 0, frames: new Uint8Array(), printed: 0, tick: -1 };
  const counts = { stepsLeft: 0, refusedPages: 0, hash: 0, stackPointer: 0, watched: watched.map(() => 0) };
  const flags = { hasRead: false, isStarved: false };
  return {
    halt: "noMemory",
    output: nothing,
    errors: nothing,
    failedChecks: [],
    opened: [],
    closed: [],
    log: nothing.bytes,
    last,
    ...counts,
    ...flags,
  };
}

export class Machine {
  private readonly exports: Exports;
  private readonly output: Stream;
  private readonly errors: Stream;
  private readonly failedChecks: FailedCheck[] = [];
  private readonly opened: Opened[] = [];
  private readonly closed: Closed[] = [];
  private unread: Uint8Array;
  /** Whether standard output has left its file, so that a judge sees no more of it. */
  private printsAside = false;
  private hasRead = false;
  private isStarved = false;
  private lastView?: DataView;

  /** `paused` is for a module that ticks. It says when to pause next, or with null ends the run. */
  constructor(
    module: WebAssembly.Module,
    private readonly request: RunRequest,
    private readonly paused: (pause: Pause) => Breakpoint | null,
  ) {
    this.unread = new TextEncoder().encode(request.input);
    this.output = new Stream(request.mostOutput, request.timedBytes);
    this.errors = new Stream(request.mostErrors, request.timedBytes);
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    const known = this.imports();
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      imports[from] = { ...imports[from], [name]: known.get(name) ?? (() => NOT_SUPPORTED) };
    }
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    const { exports } = this;
    exports.mostStackBytes.value = request.mostStackBytes;
    exports.stepsLeft.value = request.mostSteps;
    exports.workLeft.value = BigInt(Math.round(request.mostSteps * request.workPerStep));
    exports.fillRoom.value = request.filling.room;
    exports.fillOffset.value = request.filling.offset;
    exports.fillBytes.value = request.filling.bytes;
    exports.fillByte.value = request.filling.byte;
    if (request.log) this.bytes(request.log.address, request.log.header.length).set(request.log.header);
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

  private text(start: number): string {
    return new TextDecoder().decode(this.bytes(start, MAX_TEXT)).split("\0")[0] ?? "";
  }

  /** Returns 1 where the input starts again. */
  private readonly open = (start = 0, mode = 0, stream = 0): number => {
    const [name, earlier] = [this.text(start), this.opened.filter((opened) => opened.stream === stream).pop()];
    const reopened = this.closed.findIndex((closed) => closed.stream === stream);
    if (reopened >= 0) this.closed.splice(reopened, 1);
    if (earlier && CONSOLE.test(name)) {
      this.printsAside ||= stream === STDOUT;
      return 0;
    }
    if (earlier?.name === name && stream === STDIN && this.text(mode).startsWith("r")) {
      this.unread = new TextEncoder().encode(this.request.input);
      return 1;
    }
    this.printsAside &&= stream !== STDOUT;
    const isLate = stream === STDIN ? this.hasRead : stream === STDOUT && this.output.length > 0;
    if (this.opened.length < MOST_OPENED)
      this.opened.push({ name, mode: this.text(mode), stream: stream < 0 ? null : stream, isLate });
    return 0;
  };

  private readonly close = (stream = 0, isUnflushed = 0): number => {
    if (this.closed.every((closed) => closed.stream !== stream) && (stream === STDIN || stream === STDOUT))
      this.closed.push({ stream, line: this.exports.line.value, isUnflushed: isUnflushed > 0, isUsedAfter: false });
    return 0;
  };

  /** Whether a stream that is being used has been closed, which is then noted. */
  private refuses(stream: number): boolean {
    const closed = this.closed.find((closed) => closed.stream === stream);
    if (closed) closed.isUsedAfter = true;
    return closed !== undefined;
  }

  private moment(): Moment {
    const { line, tick, stackBytes } = this.exports;
    const frames = this.bytes(this.request.frames, stackBytes.value).slice();
    return { line: line.value, frames, printed: this.output.length, tick: tick.value };
  }

  private pauseAt({ tick, stackBytes, line }: Breakpoint): void {
    this.exports.pauseTick.value = tick;
    this.exports.pauseBytes.value = stackBytes;
    this.exports.pauseLine.value = line;
  }

  private readonly pause = (line = 0, event = 0): number => {
    const { tick, stackBytes } = this.exports;
    const next = this.paused({ tick: tick.value, stackBytes: stackBytes.value, line, event });
    if (!next) throw new End("stopped");
    this.pauseAt(next);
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
    this.hasRead = true;
    const part = this.unread.subarray(0, length);
    this.bytes(start, length).set(part);
    this.unread = this.unread.subarray(part.length);
    return part.length;
  };

  private readonly print = (start: number, length: number): number => {
    if (!this.output.write(this.view, start, length, this.exports.tick)) throw new End("stopped");
    return length;
  };

  /** A judge ignores standard error, so no amount of it ends the run. */
  private readonly printError = (start: number, length: number): number => {
    this.errors.write(this.view, start, length, this.exports.tick);
    return length;
  };

  private imports(): Map<string, (...values: number[]) => number> {
    const zero = (at: number, length: number): number => {
      this.bytes(at, length).fill(0);
      return 0;
    };
    const noStrings = (count = 0, size = 0): number => zero(count, 4) + zero(size, 4);
    const report = (kind = 0, line = 0, column = 0, start = 0, value = 0, size = 0): number => {
      if (this.failedChecks.some((check) => check.kind === kind >>> 0)) return 0;
      this.failedChecks.push({
        kind: kind >>> 0,
        line: line >>> 0,
        column: column >>> 0,
        text: this.text(start),
        value,
        size,
        moment: this.moment(),
      });
      return 0;
    };
    return new Map(
      Object.entries({
        report,
        opened: this.open,
        closed: this.close,
        pause: this.pause,
        fd_read: (file = 0, list = 0, count = 0, result = 0) => {
          if (file !== STDIN || this.refuses(file)) return BAD_FILE;
          this.isStarved = this.unread.length === 0;
          return this.transfer(list, count, result, this.read);
        },
        fd_write: (file = 0, list = 0, count = 0, result = 0) => {
          if ((file !== STDOUT && file !== STDERR) || this.refuses(file)) return BAD_FILE;
          return this.transfer(
            list,
            count,
            result,
            file === STDOUT && !this.printsAside ? this.print : this.printError,
          );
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

  private async start(): Promise<Halt> {
    try {
      await promising(this.exports._start)();
      return { exited: 0 };
    } catch (thrown) {
      if (thrown instanceof End) return thrown.halt;
      // Firefox says "too much recursion", and the others "call stack".
      return /recursion|call stack/i.test(String(thrown)) ? "tooDeep" : "trapped";
    }
  }

  /** The program has run, pauses and all, when this returns. Only how it ended is told later. */
  async run(first: Breakpoint): Promise<Execution> {
    this.pauseAt(first);
    const [halt, { hashedFrom, log }] = [await this.start(), this.request];
    return {
      halt,
      output: this.output.written,
      errors: this.errors.written,
      failedChecks: this.failedChecks,
      opened: this.opened,
      closed: this.closed,
      last: this.moment(),
      hasRead: this.hasRead,
      // A module counts only one of the two.
      stepsLeft: Math.min(
        this.exports.stepsLeft.value,
        Math.ceil(Number(this.exports.workLeft.value) / this.request.workPerStep),
      ),
      isStarved: this.isStarved,
      refusedPages: this.exports.refusedPages.value >>> 0,
      hash: halt === "trapped" && hashedFrom !== null ? hashOf(new Int32Array(this.view.buffer, hashedFrom)) : 0,
      stackPointer: this.exports.__stack_pointer.value >>> 0,
      log: log ? this.bytes(log.entriesAt, log.entryBytes * this.view.getUint32(log.countAt, true)) : new Uint8Array(),
      watched: this.request.watched.map((address) => this.view.getInt32(address, true)),
    };
  }
}
