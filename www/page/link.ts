// The page's state in its address, and in the browser's history.

import type { Pairs } from "../../build/qipan.js";

/** Safari refuses more than about three changes of address a second. */
const QUIET = 350;

export function toHash(pairs: Pairs): string {
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`;
}

/** Writes an entry of the history, marked so that it is known when Back or Forward comes to it. */
function write(how: "replaceState" | "pushState", address: string): void {
  const { href } = new URL(address, location.href);
  history[how]({ written: href }, "", href);
}

/** Where an address came from: someone's link, a reload of this page's own entry, or Back or Forward to one. */
export type Arrival = "link" | "reload" | "revisit";

export class Address {
  private timer?: number;
  private pending?: string;
  /** For an entry that was left before its last change could be written, that change. */
  private readonly unwritten = new Map<string, string>();

  /** `opened` gets the keys of each address, and where it came from. */
  constructor(private readonly opened: (link: Pairs, arrival: Arrival) => void) {
    addEventListener("hashchange", ({ oldURL, newURL }) => {
      if (this.pending !== undefined) this.unwritten.set(oldURL, this.pending);
      const revisit = history.state?.written === newURL;
      const latest = revisit ? this.unwritten.get(newURL) : undefined;
      this.unwritten.delete(newURL);
      this.open(latest ?? newURL, revisit ? "revisit" : "link");
    });
  }

  start(): void {
    this.open(location.href, history.state?.written === location.href ? "reload" : "link");
  }

  private open(address: string, arrival: Arrival): void {
    this.pending = undefined;
    // Playback may have written its step over the new address before its event came.
    write("replaceState", address);
    this.opened([...new URLSearchParams(location.hash.slice(1))], arrival);
  }

  /** Rewrites the current entry of the history, soon. Steps and sliders do this. */
  replace(pairs: Pairs): void {
    this.pending = toHash(pairs);
    if (this.timer === undefined) this.flush();
  }

  /** Starts a new entry. Another puzzle or view does this. */
  push(pairs: Pairs): void {
    this.flush();
    write("pushState", toHash(pairs));
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending === undefined) return;
    write("replaceState", this.pending);
    this.pending = undefined;
    this.timer = setTimeout(() => this.flush(), QUIET);
  }
}
