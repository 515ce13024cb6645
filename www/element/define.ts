import { attributesOf } from "../attributes.ts";
import { FigureElement, HOST_ATTRIBUTES } from "./figure-element.ts";

export function defineElements(): void {
  for (const puzzle of ["stones", "knight"] as const) {
    if (customElements.get(`qipan-${puzzle}`)) continue;
    class PuzzleElement extends FigureElement {
      static override get observedAttributes(): string[] {
        const own = attributesOf(puzzle).map(({ name }) => name);
        // biome-ignore lint/complexity/noThisInStatic: Lit prepares the class that its getter is read from.
        return [...(super.observedAttributes ?? []), ...own, ...HOST_ATTRIBUTES];
      }

      constructor() {
        super(puzzle);
      }
    }
    customElements.define(`qipan-${puzzle}`, PuzzleElement);
  }
}
