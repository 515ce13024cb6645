// The link to what the page shows, as a QR code; or why that would be of no use to anyone else.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { encode } from "uqr";
import type { Lang } from "../../language.ts";
import { toHash } from "../link.ts";
import type { State } from "../state.ts";
import { isLocal } from "./save.ts";
import { shareWords } from "./wording.ts";

/** A code could hold 2953, but with more than these its squares are too small for a phone to read off a screen. */
const MAX_CHARACTERS = 800;

/** The white squares round a code, as the standard asks. */
const QUIET_ZONE = 4;

/** It is for pupils, so a worksheet comes without its key. */
export function linkOf(state: State): string {
  return new URL(toHash(state.linkPairs().filter(([name]) => name !== "key")), location.href).href;
}

/** It is black on white in both themes, since not every scanner reads the reverse. */
function drawCode(link: string, lang: Lang): TemplateResult {
  const { data, size } = encode(link, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg
      class="qr"
      role="img"
      aria-label=${shareWords(lang)("codeOfLink")}
      viewBox="0 0 ${size} ${size}"
      style="--squares: ${size}"
    >
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  `;
}

export function qrCode(link: string, lang: Lang): TemplateResult {
  const words = shareWords(lang);
  const warn = (warning: string) => html`<p class="warning">${warning}</p>`;
  if (location.protocol === "file:") return warn(words("onDisk"));
  const isTooLong = link.length > MAX_CHARACTERS;
  return html`
    ${isLocal() ? warn(words("onLoopback")) : nothing}
    ${isTooLong ? warn(words("tooLongForCode", link.length, MAX_CHARACTERS)) : guard([link, lang], () => drawCode(link, lang))}
  `;
}
