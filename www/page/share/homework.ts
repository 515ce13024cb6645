// The files of `qipan tests`, as a zip.

import { strToU8, zipSync } from "fflate";
import { html, type TemplateResult } from "lit";
import { homework } from "../../../build/qipan.js";
import { button } from "../../element/widgets.ts";
import { guarded } from "../../engine.ts";
import type { Lang } from "../../language.ts";
import { IN_WECHAT, save } from "./save.ts";
import { shareWords } from "./wording.ts";

function zipOf(problem: string, lang: Lang): Blob {
  const files = guarded(() => homework(problem, lang)).map(([name, text]) => [name, strToU8(text)]);
  return new Blob([zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

/** It is folded away, since most who come here are pupils. */
export function homeworkFold(problem: string, lang: Lang, fail: (thrown: unknown) => void): TemplateResult {
  const words = shareWords(lang);
  const download = (): void => {
    try {
      save(zipOf(problem, lang), `qipan-${problem}.zip`);
    } catch (thrown) {
      fail(thrown);
    }
  };
  return html`
    <details class="fold homework">
      <summary>${words("homework")}</summary>
      <div class="guide">
        <p>${words("homeworkNote")}</p>
        ${IN_WECHAT ? html`<p>${words("notInWeChat")}</p>` : button(words("downloadTests"), download)}
      </div>
    </details>
  `;
}
