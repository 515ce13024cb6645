// Text inside HTML or SVG that is written as a string.

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

export function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (special) => ENTITIES[special] ?? special);
}

/** Each with a space before it. */
export function attributes(pairs: [name: string, value: string | number][]): string {
  return pairs.map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join("");
}
