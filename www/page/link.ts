// The page's state in its address, and in the browser's history.

import type { Pairs } from "../../build/qipan.js";
import { PREFERENCES, type Preference, recall } from "./preferences.ts";
import { claimTab, isOutdated } from "./saved-work.ts";

/** Safari allows 100 changes of address in 30 s. Steps and sliders keep to this pace, in milliseconds. */
const QUIET = 400;

export function toHash(pairs: Pairs): string {
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`;
}

/**
 * Writes an entry of the history, marked so that it is known when Back or Forward comes to it.
 * Returns false where the browser refuses, as Safari does past its limit.
 */
function write(how: "replaceState" | "pushState", address: string, visit: number): boolean {
  const { href } = new URL(address, location.href);
  try {
    history[how]({ written: href, stored: PREFERENCES.map(recall), visit }, "", href);
    return true;
  } catch {
    return false;
  }
}

/** Where an address came from: someone's link, a reload of this page's own entry, or Back or Forward to one. */
export type Arrival = "link" | "reload" | "revisit";

export interface Visit {
  pairs: Pairs;
  arrival: Arrival;
  /** The same for all the entries that have come of one link. */
  visit: number;
  /** Whether the link is a tutorial's tab, which brings the reader's own figure back. */
  isFromTutorial: boolean;
  /** The preferences that were chosen anew since the entry was written, as on a tutorial. */
  changedSince: Preference[];
}

export class Address {
  private timer?: number;
  private pending?: string;
  private visit = 0;
  /** The address of the entry that the page shows. */
  private current = location.href;
  /** For an entry that was left before its last change could be written, that change. */
  private readonly unwritten = new Map<string, string>();

  constructor(private readonly opened: (visit: Visit) => void) {
    addEventListener("hashchange", () => {
      const { href } = location;
      if (this.pending !== undefined) this.unwritten.set(this.current, this.pending);
      const revisit = history.state?.written === href;
      const latest = revisit ? this.unwritten.get(href) : undefined;
      this.unwritten.delete(href);
      this.open(latest ?? href, revisit ? "revisit" : "link");
    });
    // A browser may keep the page alive while a tutorial is read.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && isOutdated()) location.reload();
      else if (persisted) this.open(location.href, "revisit");
    });
  }

  start(): void {
    claimTab();
    this.open(location.href, history.state?.written === location.href ? "reload" : "link");
  }

  private write(how: "replaceState" | "pushState", address: string): boolean {
    const isWritten = write(how, address, this.visit);
    this.current = location.href;
    return isWritten;
  }

  private open(address: string, arrival: Arrival): void {
    const stored = arrival === "link" ? undefined : history.state?.stored;
    const changedSince = PREFERENCES.filter((name, index) => stored && stored[index] !== recall(name));
    this.pending = undefined;
    this.visit = (arrival === "link" ? undefined : history.state?.visit) ?? Math.random();
    this.write("replaceState", address);
    const keys = new URLSearchParams(new URL(address, location.href).hash.slice(1));
    const isFromTutorial = keys.has("returning");
    keys.delete("returning");
    this.opened({ pairs: [...keys], arrival, visit: this.visit, isFromTutorial, changedSince });
  }

  /** Rewrites the current entry of the history, soon. Steps and sliders do this. */
  replace(pairs: Pairs): void {
    this.pending = toHash(pairs);
    if (this.timer === undefined) this.flush();
  }

  /** Starts a new entry, or where that is refused, rewrites the current one. Another puzzle or view does this. */
  push(pairs: Pairs): void {
    this.flush();
    if (this.write("pushState", toHash(pairs))) this.pending = undefined;
    else this.replace(pairs);
  }

  /** Writes what is pending now, as before the page is left. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // After Back, another entry is current a while before its event comes. This change is not that entry's.
    if (this.pending === undefined || location.href !== this.current) return;
    if (this.write("replaceState", this.pending)) this.pending = undefined;
    this.timer = setTimeout(() => this.flush(), QUIET);
  }
}
