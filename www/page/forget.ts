// Clears all saved work, for a computer that others use too.

import { html, type TemplateResult } from "lit";
import { button } from "../element/widgets.ts";
import { clearWork, watchClearing } from "./saved-work.ts";
import { Modal } from "./share/modal.ts";
import type { State } from "./state.ts";

export class ForgetDialog {
  private readonly modal: Modal;

  /** `forget` drops what the page itself holds. */
  constructor(
    private readonly state: State,
    changed: () => void,
    private readonly forget: () => void,
  ) {
    this.modal = new Modal(state, changed);
    watchClearing(forget);
  }

  button(): TemplateResult {
    return html`<button class="forget" @click=${() => this.modal.open()}>${this.state.say("forget")}</button>`;
  }

  render(): TemplateResult {
    const { state, modal } = this;
    const confirm = (): void => {
      clearWork();
      this.forget();
      modal.close();
    };
    return modal.render(
      "forgetting",
      state.say("forget"),
      () => html`<p>${state.say("forgetNote")}</p>${button(state.say("forgetAll"), confirm)}`,
    );
  }
}
