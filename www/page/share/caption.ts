// A sentence in a band under a picture. Unlike the picture, it needs a font.

import { type Lang, tagOf } from "../../language.ts";
import { attributes, escaped } from "./markup.ts";

const FONTS = "system-ui, 'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** In ems: a line's height, and the room round the text, with more at the right for a reader's wider font. */
const LINE = 1.55;
const PADDING = 0.8;
const SPARE = 0.8;

/** What a line may not break in: a Chinese character or any other word, with the punctuation that clings to it. */
const UNBROKEN = /[“（]*(?:\p{Script=Han}|[^\s\p{Script=Han}“（，。；：！？、”）]+)[，。；：！？、”）]*\s*|./gsu;

export class CaptionBand {
  private readonly size: number;
  private readonly ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

  constructor(
    private readonly width: number,
    private readonly colours: [paper: string, ink: string],
  ) {
    // A wide picture is shown reduced, so its text is larger.
    this.size = Math.round(Math.max(14, width / 44));
    this.ruler.font = `${this.size}px ${FONTS}`;
  }

  wrap(sentence: string): string[] {
    const room = this.width - (2 * PADDING + SPARE) * this.size;
    const fits = (text: string): boolean => this.ruler.measureText(text.trimEnd()).width <= room;
    const pieces = (sentence.match(UNBROKEN) ?? []).flatMap((piece) => (fits(piece) ? [piece] : [...piece]));
    const lines: string[] = [];
    let line = "";
    for (const piece of pieces) {
      if (line !== "" && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
    return [...lines, line].map((text) => text.trim());
  }

  height(lines: number): number {
    return Math.round((lines * LINE + 1.5 * PADDING) * this.size);
  }

  private baseline(line: number): number {
    return Math.round((0.75 * PADDING + (line + 0.73) * LINE) * this.size);
  }

  /** Fills a canvas from `top` down. */
  paint(context: CanvasRenderingContext2D, top: number, lines: string[]): void {
    const [paper, ink] = this.colours;
    context.fillStyle = paper;
    context.fillRect(0, top, this.width, context.canvas.height - top);
    context.fillStyle = ink;
    context.font = this.ruler.font;
    for (const [index, line] of lines.entries())
      context.fillText(line, PADDING * this.size, top + this.baseline(index));
  }

  /** The same as elements of an SVG. */
  markup(top: number, lines: string[], lang: Lang): string {
    const [paper, ink] = this.colours;
    const x = Math.round(PADDING * this.size);
    const texts = lines.map(
      (line, index) => `<text x="${x}" y="${top + this.baseline(index)}">${escaped(line)}</text>`,
    );
    const style = attributes([
      ["fill", ink],
      ["font-family", FONTS],
      ["font-size", this.size],
      ["xml:lang", tagOf(lang)],
    ]);
    return `<rect width="100%" height="100%" fill="${paper}"/>\n<g${style}>${texts.join("\n")}</g>\n`;
  }
}
