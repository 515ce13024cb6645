// The reader's programs and outputs in storage. Each is kept twice: for this tab, so that another tab cannot take its
// place over a reload, and for the next visit.

import { del, get, set } from "idb-keyval";
import type { Puzzle } from "../../build/qipan.js";
import { inDatabase } from "../database.ts";

type Key = `check.${Puzzle}` | `output.${Puzzle}` | `lab.${string}`;

const WORK = /^qipan\.(check|output|lab)\b/;
/** Names the load of the page that last ran in this tab. The browser may have frozen an earlier one, for Back. */
const OWNER = "qipan.owner";
/** When the work was last cleared. A tab's own copies are void if they are from before that. */
const CLEARED = "qipan.cleared";

/** The teacher's problem, in the two parts that the lab's store gives. Its tests are too large for `localStorage`. */
export interface SavedProblem {
  heading: string;
  data: Blob;
}

const PROBLEM = "problem";

export function recallProblem(): Promise<SavedProblem | undefined> {
  return inDatabase("work", (store) => get(PROBLEM, store));
}

/** Returns whether it will outlast the visit. */
export async function rememberProblem(problem: SavedProblem): Promise<boolean> {
  return (await inDatabase("work", (store) => set(PROBLEM, problem, store).then(() => true))) ?? false;
}

function removeWork(storage: Storage): void {
  for (const key of Object.keys(storage).filter((key) => WORK.test(key))) storage.removeItem(key);
}

function ofThisTab(): Storage {
  const cleared = localStorage.getItem(CLEARED);
  if (cleared !== null && cleared !== sessionStorage.getItem(CLEARED)) {
    removeWork(sessionStorage);
    sessionStorage.setItem(CLEARED, cleared);
  }
  return sessionStorage;
}

/** None where storage is denied or full. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What does not fit in this tab's storage leaves no older copy there, which would outrank the newer. */
function put(storage: () => Storage, key: string, value: string): boolean {
  const fits = attempt(() => storage().setItem(key, value) ?? true);
  if (!fits && storage === ofThisTab) attempt(() => sessionStorage.removeItem(key));
  return fits === true;
}

export function recallWork(name: Key): string | undefined {
  const key = `qipan.${name}`;
  return attempt(() => ofThisTab().getItem(key) ?? localStorage.getItem(key)) ?? undefined;
}

/** Returns whether it will outlast the visit. */
export function rememberWork(name: Key, value: string): boolean {
  put(ofThisTab, `qipan.${name}`, value);
  return put(() => localStorage, `qipan.${name}`, value);
}

/** Frames share their tab's storage, so they claim none of it. */
export function claimTab(): void {
  if (window === top) attempt(() => sessionStorage.setItem(OWNER, String(performance.timeOrigin)));
}

/** Whether the page has been loaded again in this tab, so that what this one holds is out of date. */
export function isOutdated(): boolean {
  const owner = window === top ? attempt(() => sessionStorage.getItem(OWNER)) : undefined;
  return typeof owner === "string" && owner !== String(performance.timeOrigin);
}

/** What lasts as long as the browser's tab: the lab's results and its step, or the page's games and answers. */
export function recallInTab(name: "lab" | "page"): string | undefined {
  return window === top ? (attempt(() => ofThisTab().getItem(`qipan.${name}`)) ?? undefined) : undefined;
}

/** Stores what `read` gives, whenever the page is left or hidden. */
export function keepInTab(name: "lab" | "page", read: () => string): void {
  const keep = (): void => {
    if (window === top && !isOutdated()) put(ofThisTab, `qipan.${name}`, read());
  };
  addEventListener("pagehide", keep);
  // A phone may drop a hidden page without a word.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

export function clearWork(): void {
  void inDatabase("work", (store) => del(PROBLEM, store));
  attempt(() => {
    removeWork(localStorage);
    localStorage.setItem(CLEARED, String(Date.now()));
    ofThisTab();
  });
}

/** Calls `cleared` whenever another tab clears the work. */
export function watchClearing(cleared: () => void): void {
  addEventListener("storage", ({ key }) => key === CLEARED && cleared());
}
