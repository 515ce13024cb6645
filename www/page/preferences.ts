// What the reader chose. Where storage is denied or full, it lasts for the visit.

export const PREFERENCES = ["lang", "theme"] as const;

export type Preference = (typeof PREFERENCES)[number];

const unstored = new Map<Preference, string>();

export function recall(name: Preference): string | undefined {
  try {
    return unstored.get(name) ?? localStorage.getItem(`qipan.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`qipan.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}
