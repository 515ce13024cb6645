// A puzzle's figure, as the picture of a result or of a step. It only draws what it is given.

import type { Puzzle } from "../../build/qipan.js";
import type { Snapshot } from "../../build/qipan_lab.js";
import type { FigureElement } from "../element/figure-element.ts";
import type { LabHost, LabLook } from "./api.ts";

export class Board {
  shown?: FigureElement;
  private readonly figures: Partial<Record<Puzzle, FigureElement>> = {};
  /** What it was given last, as JSON. A replay keeps the reader's place while that stays the same. */
  private given = "";

  constructor(
    private readonly host: LabHost,
    private readonly tapped: (point: [row: number, col: number]) => void,
  ) {}

  show({ problem, problems, results, steps }: Snapshot, { lang, dark }: LabLook): void {
    // The knight's draws the diagrams of the problems that are of neither puzzle.
    const puzzle = problems.find(({ name }) => name === problem)?.puzzle ?? "knight";
    const picture = steps?.shown.picture;
    const exhibit = picture && "row" in picture ? picture.row : null;
    const result = results?.isStale === false ? (results.chosen ?? results.overall)?.result : undefined;
    const diagram = picture && "board" in picture ? picture.board : (result?.diagram ?? null);
    const replay = result?.replay ?? null;
    this.shown = undefined;
    if (!(exhibit || diagram || replay)) return;
    const figure = this.figures[puzzle] ?? this.host.createFigure(puzzle);
    this.shown = this.figures[puzzle] = figure;
    figure.placement = steps ? "run" : "verdict";
    figure.onPoint = steps ? this.tapped : undefined;
    figure.classList.toggle(
      "diagram",
      !steps && diagram !== null && (diagram as { knights: unknown }).knights === null,
    );
    for (const [name, value] of Object.entries({
      lang,
      theme: dark ? "dark" : "light",
      controls: "player",
      panels: "0",
    }))
      if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
    const given = JSON.stringify([exhibit, diagram, replay]);
    // A figure that has been revived after a trap has lost it.
    if (given === this.given && figure.client.snapshot?.view === "replay") return;
    this.given = given;
    figure.client.use((store) => store.showRun(exhibit, diagram, replay));
    figure.client.send("start");
  }
}
