// The reader's programs and outputs in storage. Each is kept twice: for this tab, so that another tab cannot take its
// place over a reload, and for the next visit.

import { createStore, del, get, set, type UseStore } from "idb-keyval";
import type { Puzzle } from "../../build/qipan.js";

type Key = `check.${Puzzle}` | `output.${Puzzle}` | `lab.${string}`;

const WORK = /^qipan\.(check|output|lab)\b/;
/** The lab's results and its step. */
const RESULTS = "qipan.lab";
/** When the work was last cleared. A tab's own copies are void if they are from before that. */
const CLEARED = "qipan.cleared";

/** The teacher's problem, in the two parts that the lab's store gives. Its tests are too large for `localStorage`. */
export interface SavedProblem {
  heading: string;
  data: Blob;
}

const PROBLEM = "problem";
let database: UseStore | undefined;

/** None where the browser's database is denied or full. */
async function inDatabase<T>(use: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    database ??= createStore("qipan", "lab");
    return await use(database);
  } catch {
    return undefined;
  }
}

export function recallProblem(): Promise<SavedProblem | undefined> {
  return inDatabase((store) => get(PROBLEM, store));
}

/** Returns whether it will outlast the visit. */
export async function rememberProblem(problem: SavedProblem): Promise<boolean> {
  return (await inDatabase((store) => set(PROBLEM, problem, store).then(() => true))) ?? false;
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

export function recallForReload(): string | undefined {
  return attempt(() => ofThisTab().getItem(RESULTS)) ?? undefined;
}

export function keepForReload(results: string): void {
  put(ofThisTab, RESULTS, results);
}

export function clearWork(): void {
  void inDatabase((store) => del(PROBLEM, store));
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
