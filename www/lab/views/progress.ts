// How the work in hand is going, or why it is not.

import { html, nothing, type TemplateResult } from "lit";
import type { Stage } from "../../../build/qipan_lab.js";
import { button } from "../../element/widgets.ts";
import type { Context } from "./context.ts";

function describe(stage: Stage, { words, download }: Context): [label: string, share?: number] {
  if (stage === "start") return [words("start")];
  if (stage === "compile") return [words("compiling")];
  if ("download" in stage) return [words("download", download.megabytes), stage.download];
  if ("step" in stage) {
    const [reached, goal] = stage.step;
    return reached === null
      ? [words("running")]
      : [words("reached", reached.toLocaleString("en")), goal ? reached / goal : undefined];
  }
  if ("stress" in stage) return [words("stressing", ...stage.stress)];
  if ("model" in stage)
    return [words("modelRunning", stage.model[0] + 1, stage.model[1]), stage.model[0] / stage.model[1]];
  const [done, all] = "class" in stage ? stage.class : stage.test;
  return all > 1
    ? [words("class" in stage ? "judgingClass" : "testing", done + 1, all), done / all]
    : [words("running")];
}

export function progress(context: Context): TemplateResult | typeof nothing {
  const { snapshot, words, send } = context;
  if (!snapshot.stage) return nothing;
  const { stage } = snapshot;
  const [label, share] = describe(stage, context);
  const isLoading = stage === "start" || (typeof stage === "object" && "download" in stage);
  // Most steps come within a few frames, and a bar would only flash.
  const isBrief = typeof stage === "object" && "step" in stage && stage.step[0] === null;
  return html`
    <div class="working ${isBrief ? "brief" : ""}">
      <label>${label}<progress value=${share ?? nothing}></progress></label>
      ${button(words(isLoading ? "cancel" : "stop"), () => send("stop"))}
    </div>
  `;
}

/** Why there is no work in hand, where some is left. */
export function interruption({ snapshot, words, send }: Context): TemplateResult | typeof nothing {
  const { trouble, isStopped, stage } = snapshot;
  const resume = (word: "retry" | "resume") => (isStopped ? button(words(word), () => send("resume")) : nothing);
  if (trouble)
    return html`<div class="alert interrupted"><p role="alert">${words(trouble)}</p>${resume("retry")}</div>`;
  if (isStopped && !stage)
    return html`<div class="notice stopped"><p role="status">${words("stopped")}</p>${resume("resume")}</div>`;
  return nothing;
}
