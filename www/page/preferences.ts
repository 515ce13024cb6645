// The language and theme that the reader chose. Where storage is denied they last for the visit.

export type Preference = "lang" | "theme";

export function recall(name: Preference): string | null {
  try {
    return localStorage.getItem(`qipan.${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Preference, value: string): void {
  try {
    localStorage.setItem(`qipan.${name}`, value);
  } catch {
    // The link holds the choice too.
  }
}
