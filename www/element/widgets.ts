// Small pieces of markup that the figure and the page share.

import { html, nothing, type TemplateResult } from "lit";

/** Outlines on a grid of 24. */
const ICONS = {
  first: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  forward: "M9 5l7 7-7 7",
  last: "M18 6v12M6 6l8 6-8 6z",
  undo: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  restart: "M5 5v5h5M5.5 10A7 7 0 1 1 6 15.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  dice: "M5 5h14v14H5zM9 9v.1M12 12v.1M15 15v.1",
  hint: "M9.5 20h5M9.5 16.5c0-3-3-3.5-3-7a5.5 5.5 0 0 1 11 0c0 3.5-3 4-3 7z",
  edit: "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5",
  copy: "M9 9h10v11H9zM5 15V4h10",
} as const;

export type Icon = keyof typeof ICONS;

export function outline(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function icon(name: Icon): TemplateResult {
  return outline(ICONS[name]);
}

/** A button that is only an icon. One that has nothing to do stays focusable, so the keyboard keeps its place. */
export function iconButton(name: Icon, label: string, press: () => void, idle = false): TemplateResult {
  return html`
    <button class="round ${name}" aria-label=${label} title=${label} aria-disabled=${idle} @click=${press}>
      ${icon(name)}
    </button>
  `;
}

export function button(label: string, press: () => void, name?: Icon): TemplateResult {
  return html`<button @click=${press}>${name ? icon(name) : nothing}${label}</button>`;
}

/** One of several things to choose from. */
export interface Alternative<T = string> {
  value: T;
  label: unknown;
}

/** Buttons of which one is pressed. */
export function segments<T>(
  name: string,
  alternatives: Alternative<T>[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const segment = ({ value, label }: Alternative<T>) => html`
    <button aria-pressed=${value === chosen} @click=${() => choose(value)}>${label}</button>
  `;
  return html`<div class="segments" role="group" aria-label=${name}>${alternatives.map(segment)}</div>`;
}

export function select(
  label: string,
  alternatives: Alternative[],
  chosen: string,
  choose: (value: string) => void,
  name?: string,
): TemplateResult {
  const option = ({ value, label }: Alternative) => html`
    <option value=${value} .selected=${value === chosen}>${label}</option>
  `;
  return html`
    <select name=${name ?? nothing} aria-label=${label} title=${label} @change=${typed(choose)}>
      ${alternatives.map(option)}
    </select>
  `;
}

/** A listener that passes a field's value on. */
export function typed(take: (value: string) => void): (event: Event) => void {
  return (event) => take((event.target as HTMLInputElement).value);
}
