// The HTML that puts the figure on the screen into an author's page.

import type { Pairs } from "../../../build/qipan.js";
import { choicesOf, hasRole } from "../../attributes.ts";
import type { FigureElement } from "../../element/figure-element.ts";
import { toHash } from "../link.ts";
import type { State } from "../state.ts";
import { attributes } from "./markup.ts";

/** The columns that a frame must fit: a phone's, an article's, and one in which panels stand beside the board. */
const WIDTHS = [340, 720, 860];

/** The board's height in the second of those. In a wider frame it takes only the room that there is. */
const TALLEST_BOARD = 432;

/** Room for a sentence that is two lines longer than the usual. */
const SLACK = 50;

/** A lesson fills its frame, and in a narrow one its board, its player and its switches come first. */
const LESSON_HEIGHT = 660;

export interface Snippets {
  /** A lesson has none. */
  element?: string;
  iframe: string;
}

/** The theme and the panels: those that the link names, or else the one whose tab is open. */
function layoutPairs(state: State): Pairs {
  const { puzzle, figure } = state;
  const named = state.linkPairs().filter(([name]) => hasRole(puzzle, name, "layout") && name !== "theme");
  // Of a panel with two parts the first is enough, and one alone stands open at any width.
  const open = choicesOf(puzzle, "panels").find(({ name }) => figure.shadowRoot?.querySelector(`.side .${name}`));
  const panels: Pairs = open && figure.placement === "page" ? [["panels", open.name]] : [];
  return [...panels, ...named, ["theme", state.dark ? "dark" : "light"]];
}

/** A frame does not grow with its content, so a figure is laid out unseen at each width. It need not start for that. */
async function frameHeight(state: State, pairs: Pairs): Promise<number> {
  const measure = async (width: number): Promise<number> => {
    const figure = document.createElement(`qipan-${state.puzzle}`) as FigureElement;
    for (const [name, value] of pairs) figure.setAttribute(name, value);
    figure.className = "measured";
    figure.style.cssText = `width: ${width}px; --qipan-max-height: ${TALLEST_BOARD}px`;
    document.body.append(figure);
    await figure.updateComplete;
    const height = figure.offsetHeight;
    figure.remove();
    return height;
  };
  const heights = await Promise.all(WIDTHS.map(measure));
  return Math.ceil((Math.max(...heights) + SLACK) / 10) * 10;
}

function iframe(pairs: Pairs, height: number): string {
  const frame = attributes([
    ["src", new URL(toHash([...pairs, ["bare", "1"]]), location.href).href],
    ["title", document.title],
    ["width", "100%"],
    ["height", height],
    ["style", "border:0"],
    ["loading", "lazy"],
    ["allow", "clipboard-write"],
  ]);
  return `<iframe${frame}></iframe>`;
}

export async function writeSnippets(state: State): Promise<Snippets> {
  const { puzzle, lesson } = state;
  if (lesson)
    return {
      iframe: iframe([...lesson, ["theme", state.dark ? "dark" : "light"], ["lang", state.lang]], LESSON_HEIGHT),
    };
  const pairs: Pairs = [...state.figurePairs(), ...layoutPairs(state), ["lang", state.lang]];
  const script = location.protocol === "file:" ? "qipan.js" : new URL("qipan.js", location.href).href;
  return {
    element: `<script${attributes([["src", script]])}></script>\n<qipan-${puzzle}${attributes(pairs)}></qipan-${puzzle}>`,
    iframe: iframe([["puzzle", puzzle], ...pairs], await frameHeight(state, pairs)),
  };
}
