// The link to the whole site as a zip.

import { html, nothing, type TemplateResult } from "lit";
import type { Lang } from "../../language.ts";
import { shareWords } from "./wording.ts";

/** The build names the zip in the page that it puts it beside, and in no other. A page on disk is offline already. */
export function offlineLink(lang: Lang): TemplateResult | typeof nothing {
  const { zip, zipMegabytes = "" } = document.body.dataset;
  if (!zip || location.protocol === "file:") return nothing;
  const words = shareWords(lang);
  return html`
    <footer class="offline">
      <a href=${zip} download>${words("offline", zipMegabytes)}</a>
      <span>${words("offlineNote")}</span>
    </footer>
  `;
}
