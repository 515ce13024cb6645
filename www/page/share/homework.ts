// The files of `qipan tests`, as a zip.

import { html, type TemplateResult } from "lit";
import { homework } from "../../../build/qipan.js";
import { guarded } from "../../engine.ts";
import type { Lang } from "../../language.ts";
import { IN_WECHAT, saveZip } from "./save.ts";
import { shareWords } from "./wording.ts";

/** Hydro takes fewer than 100 files for a problem. */
const USUAL_TESTS = 20;
const ALL_TESTS = 2 ** 31;

/** It is folded away, since most who come here are pupils. */
export function homeworkFold(problem: string, lang: Lang, fail: (thrown: unknown) => void): TemplateResult {
  const words = shareWords(lang);
  const download =
    (isDataOnly: boolean) =>
    ({ target }: Event): void => {
      const wantsAll = (target as Element).closest(".guide")?.querySelector("input")?.checked;
      try {
        const files = guarded(() => homework(problem, wantsAll ? ALL_TESTS : USUAL_TESTS, isDataOnly, lang));
        saveZip(files, `qipan-${problem}${isDataOnly ? "-data" : ""}.zip`);
      } catch (thrown) {
        fail(thrown);
      }
    };
  const controls = html`
    <label class="check"><input type="checkbox" />${words("allTests", USUAL_TESTS)}</label>
    <div class="bar start">
      <button @click=${download(false)}>${words("downloadTests")}</button>
      <button @click=${download(true)}>${words("downloadData")}</button>
    </div>
  `;
  return html`
    <details class="fold homework">
      <summary>${words("homework")}</summary>
      <div class="guide">
        <p>${words("homeworkNote", USUAL_TESTS)}</p>
        ${IN_WECHAT ? html`<p>${words("notInWeChat")}</p>` : controls}
      </div>
    </details>
  `;
}
