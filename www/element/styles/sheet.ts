import { windowOf } from "../surroundings.ts";
import board from "./board.css";
import colours from "./colours.css";
import controls from "./controls.css";
import figure from "./figure.css";
import panels from "./panels.css";
import player from "./player.css";
import program from "./program.css";
import settings from "./settings.css";
import sliders from "./sliders.css";

const styles = [colours, controls, board, player, sliders, settings, panels, program, figure];

/** For qipan's own page, before it makes any figure. */
export function addStyles(more: string): void {
  styles.push(more);
}

/** A constructed sheet serves only the document that made it, so Lit's own would be lost in a move to a frame. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

/** Styles a figure's shadow root. A strict content security policy allows this, but no `<style>`. */
export function adoptStyles(root: ShadowRoot): void {
  // A browser too old for this shows the sentence that says so, unstyled.
  if (!root.adoptedStyleSheets) return;
  let sheet = sheets.get(root.ownerDocument);
  if (!sheet) {
    sheet = new (windowOf(root.host).CSSStyleSheet)();
    sheet.replaceSync(styles.join(""));
    sheets.set(root.ownerDocument, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
