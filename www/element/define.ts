import { ATTRIBUTES, OPTIONS } from "./attributes.ts";
import { FigureElement } from "./figure-element.ts";

export function defineElements(): void {
  for (const puzzle of ["stones", "knight"] as const) {
    if (customElements.get(`qipan-${puzzle}`)) continue;
    class PuzzleElement extends FigureElement {
      static readonly observedAttributes = [...OPTIONS[puzzle], ...ATTRIBUTES];

      constructor() {
        super(puzzle);
      }
    }
    customElements.define(`qipan-${puzzle}`, PuzzleElement);
  }
}
