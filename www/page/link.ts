// The page's state in its address, and in the browser's history.

import type { Pairs } from "../engine.ts";

/** Safari refuses more than about three changes of address a second. */
const QUIET = 350;

export function toHash(pairs: Pairs): string {
  return `#${new URLSearchParams(pairs).toString().replaceAll("%2C", ",")}`;
}

export class Address {
  private timer?: number;
  private pending?: string;

  constructor(opened: (link: Map<string, string>) => void) {
    const open = (address: string): void => {
      this.pending = undefined;
      // Playback may have written its step over the new address before this event came.
      if (address !== location.href) history.replaceState(null, "", address);
      opened(new Map(new URLSearchParams(location.hash.slice(1))));
    };
    addEventListener("hashchange", (event) => open(event.newURL));
    queueMicrotask(() => open(location.href));
  }

  /** Rewrites the current entry of the history, soon. Steps and sliders do this. */
  replace(pairs: Pairs): void {
    this.pending = toHash(pairs);
    if (this.timer === undefined) this.flush();
  }

  /** Starts a new entry. Another puzzle or view does this. */
  push(pairs: Pairs): void {
    this.flush();
    history.pushState(null, "", toHash(pairs));
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending === undefined) return;
    history.replaceState(null, "", this.pending);
    this.pending = undefined;
    this.timer = setTimeout(() => this.flush(), QUIET);
  }
}
