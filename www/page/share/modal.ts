// A modal dialog with a title and Close. It has no content while it is closed.

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { button } from "../../element/widgets.ts";
import type { State } from "../state.ts";

export class Modal {
  private readonly dialog = createRef<HTMLDialogElement>();
  private isOpen = false;

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
    private readonly closed?: () => void,
  ) {
    // Back would change the figure under it, and leave it showing another.
    addEventListener("hashchange", () => this.close());
  }

  /** Pauses the figure, so that what is shown stays true. */
  open(): void {
    this.state.shownFigure.client.send("pause");
    this.isOpen = true;
    this.changed();
    this.dialog.value?.showModal();
  }

  close(): void {
    this.dialog.value?.close();
  }

  render(kind: string, title: string, content: () => unknown): TemplateResult {
    const closed = (): void => {
      // The event comes late, and it may have been opened again by then.
      if (this.dialog.value?.open) return;
      this.isOpen = false;
      this.closed?.();
      this.changed();
    };
    const inside = () => html`
      <div class="bar"><h2>${title}</h2>${button(this.state.say("close"), () => this.close())}</div>
      ${content()}
    `;
    return html`
      <dialog class=${kind} aria-label=${title} @close=${closed} ${ref(this.dialog)}>
        ${this.isOpen ? inside() : nothing}
      </dialog>
    `;
  }
}
