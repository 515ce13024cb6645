// The one table of attributes. Rust reads the puzzles' options; this file reads those of the player.

import type { OptionError, Puzzle } from "../../build/qipan.js";
import { type Lang, languageOf, say } from "../language.ts";
import { WORDS } from "./wording.ts";

export const OPTIONS: Record<Puzzle, readonly string[]> = {
  stones: "n method format line symbols view moves".split(" "),
  knight: "rows cols from to order blocked hobble format line point arrow limit view at moves found".split(" "),
};

/** The options that change what a player's moves mean. */
export const RULES: readonly string[] = "n rows cols from to order blocked hobble".split(" ");

/** The options that hold what a player has done. */
export const PLAYED: readonly string[] = ["moves", "found", "at"];

export const PLAYER_OPTIONS: readonly string[] = ["autoplay", "loop", "speed", "controls", "panels"];

/** `class` and `style` are watched because they may change the colours. */
export const ATTRIBUTES: readonly string[] = ["step", "lang", "theme", "class", "style", ...PLAYER_OPTIONS];

export const SPEEDS: readonly string[] = ["0.25", "0.5", "1", "2", "4", "8", "16"];
const PANELS: readonly string[] = ["steps", "code", "tree", "chart", "output"];
const ON = ["", "1", "true"];
const OFF = ["0", "false"];

export interface Presentation {
  lang: Lang;
  theme: string;
  autoplay: boolean;
  loop: boolean;
  speed: string;
  controls: string;
  panels: readonly string[];
  error?: OptionError;
}

export function readPresentation(element: HTMLElement): Presentation {
  const lang = languageOf(element.closest("[lang]")?.getAttribute("lang"));
  let error: OptionError | undefined;
  const check = (option: string, found: string, allowed: readonly string[]): boolean => {
    if (allowed.includes(found)) return true;
    const names = allowed.filter(Boolean).join(", ");
    error ??= { option, message: say(lang, WORDS.badChoice, option, names, found.slice(0, 40)) };
    return false;
  };
  /** An attribute's value, with the ways to write on and off turned into `on` and `off`. */
  const read = (name: string, on?: string, off?: string): string | undefined => {
    const value = element.getAttribute(name)?.trim();
    if (value === undefined) return undefined;
    return (ON.includes(value) || value === name ? on : OFF.includes(value) ? off : value) ?? value;
  };
  const choice = (name: string, allowed: readonly string[], fallback: string, on?: string, off?: string): string => {
    const value = read(name, on, off) ?? fallback;
    return check(name, value, allowed) ? value : fallback;
  };
  const isOn = (name: string): boolean => choice(name, ["1", "0"], "0", "1", "0") === "1";
  const panels = (read("panels", PANELS.join(" "), "") ?? "").split(/[\s,]+/).filter(Boolean);
  const presentation = {
    lang,
    theme: choice("theme", ["auto", "light", "dark"], "auto"),
    autoplay: isOn("autoplay"),
    loop: isOn("loop"),
    speed: choice("speed", SPEEDS, "1"),
    controls: choice("controls", ["full", "player", "none"], "full", "full", "none"),
    panels: panels.filter((panel) => check("panels", panel, PANELS)),
  };
  return { ...presentation, error };
}
