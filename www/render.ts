import { render as renderTemplate } from "lit";

/**
 * Lit's `render`. Chromium tells of a change to a field that is removed while it is typed in. The reader has left
 * that field, and its listener would start a second rendering within this one, so it is not told.
 */
export function render(content: unknown, root: HTMLElement): void {
  const mute = (event: Event): void => event.stopPropagation();
  root.addEventListener("change", mute, { capture: true });
  renderTemplate(content, root);
  root.removeEventListener("change", mute, { capture: true });
}
