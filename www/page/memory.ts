// What a browser's tab keeps of the two puzzles, over a reload or a visit to a tutorial.

import type { Pairs, Puzzle } from "../../build/qipan.js";
import { keepInTab, recallInTab } from "./saved-work.ts";

/** Which round or worksheet. */
export interface Version {
  seed: number;
  edition: number;
}

/** So many games of a puzzle are kept, and so many rounds. */
const MOST = 60;

/** Sets an entry as the newest, and drops the oldest past the limit. */
function withNewest<T>(entries: [string, T][], key: string, value?: T): [string, T][] {
  const others = entries.filter(([other]) => other !== key).slice(-MOST);
  return value === undefined ? others : [...others, [key, value]];
}

/** It is no stored format. */
export class Memory {
  /** The link that the reader has last come by. */
  visit = 0;
  /** Whether n is 4 only because Try it starts there. */
  isSmallForGame = false;
  /** By puzzle and medium; `last` is the one for any that has not been opened. */
  readonly versions: Record<string, Version> = {};
  private readonly figures: Partial<Record<Puzzle, Pairs>> = {};
  private readonly games: Record<Puzzle, [board: string, figure: Pairs][]> = { stones: [], knight: [] };
  private rounds: [version: string, answers: number[][]][] = [];

  static recall(): Memory {
    const memory = Object.assign(new Memory(), JSON.parse(recallInTab("page") ?? "{}"));
    keepInTab("page", () => JSON.stringify(memory));
    return memory;
  }

  /** Notes a figure's attributes, of which `board` are its rules and `game` are those of its game. */
  note(puzzle: Puzzle, figure: Pairs, board: Pairs, game: Pairs): void {
    this.figures[puzzle] = figure;
    this.games[puzzle] = withNewest(
      this.games[puzzle],
      String(board),
      game.length > 0 ? [...board, ...game] : undefined,
    );
  }

  /** What a new figure must open, in turn, to have each game and be as it was. */
  openings(puzzle: Puzzle): Pairs[] {
    const last = this.figures[puzzle];
    return last ? [...this.games[puzzle].map(([, game]) => game), last] : [];
  }

  /** The list that a round adds its answers to. */
  answers(puzzle: Puzzle, { seed, edition }: Version): number[][] {
    const key = `${puzzle} ${seed} ${edition}`;
    const answers = new Map(this.rounds).get(key) ?? [];
    this.rounds = withNewest(this.rounds, key, answers);
    return answers;
  }
}
