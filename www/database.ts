// The browser's database, for what is too large for `localStorage`. Where it is denied or full, nothing is kept.

import { createStore, type UseStore } from "idb-keyval";

/** The library has one store in each database. */
const NAMES = { work: ["qipan", "lab"], scripts: ["qipan-scripts", "scripts"] } as const;

const opened = new Map<string, UseStore>();

export async function inDatabase<T>(
  which: keyof typeof NAMES,
  use: (store: UseStore) => Promise<T>,
): Promise<T | undefined> {
  try {
    const [database, name] = NAMES[which];
    const store = opened.get(which) ?? createStore(database, name);
    opened.set(which, store);
    return await use(store);
  } catch {
    return undefined;
  }
}
