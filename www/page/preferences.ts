// What the reader chose or pasted. Where storage is denied or full, it lasts for the visit.

import type { Puzzle } from "../../build/qipan.js";

export const PREFERENCES = ["lang", "theme"] as const;

export type Preference = (typeof PREFERENCES)[number];

type Key = Preference | `check.${Puzzle}` | `output.${Puzzle}`;

const unstored = new Map<Key, string>();

export function recall(name: Key): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`qipan.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast the visit. */
export function remember(name: Key, value: string): boolean {
  try {
    localStorage.setItem(`qipan.${name}`, value);
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, value);
    return false;
  }
}
