/** Members wrapped in the class that Java requires. */
export function javaClass(members: string): string {
  return `public class Main {\n${members.replace(/^(?=.)/gm, "  ")}\n}`;
}

/** Python stops at 1,000 nested calls unless told otherwise. */
export function roomToRecurse(depth: number): string {
  return depth > 900 ? `import sys\nsys.setrecursionlimit(${depth + 100})\n\n` : "";
}
