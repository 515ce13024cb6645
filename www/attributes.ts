// Looks things up in the table of attributes, which the build writes from Rust's.

import { ATTRIBUTES } from "../build/attributes.ts";
import type { Attribute, Choice, Puzzle, Role } from "../build/qipan.js";

export function attributesOf(puzzle: Puzzle): readonly Attribute[] {
  return ATTRIBUTES[puzzle];
}

export function attributeOf(puzzle: Puzzle, name: string): Attribute | undefined {
  return ATTRIBUTES[puzzle].find((attribute) => attribute.name === name);
}

export function choicesOf(puzzle: Puzzle, name: string): Choice[] {
  return attributeOf(puzzle, name)?.choices ?? [];
}

export function hasRole(puzzle: Puzzle, name: string, ...roles: Role[]): boolean {
  return roles.some((role) => attributeOf(puzzle, name)?.role === role);
}

/** A puzzle's views in the order of learning, which starts with trying it. */
export function viewsOf(puzzle: Puzzle): string[] {
  const names = choicesOf(puzzle, "view").map(({ name }) => name);
  return ["play", ...names.filter((name) => name !== "play")];
}
