// A text of many lines, which is typed or comes from a file.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { TextField } from "../../../build/qipan_lab.js";
import { chosenFiles } from "../../dropped.ts";
import { button, typed } from "../../element/widgets.ts";
import { type TextName, typing } from "../files.ts";
import type { Context } from "./context.ts";

/** A listener that passes a file field's files on, and empties it, so that the same can be chosen again. */
function chosen(take: (files: File[]) => void): (event: Event) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    take([...(field.files ?? [])]);
    field.value = "";
  };
}

/** A field for programs or for a problem's tests: as files, which may be one zip, or as a folder. */
export function picker(
  { files }: Context,
  label: string,
  name: "programs" | "tests",
  isFolder = false,
  hint?: string,
): TemplateResult {
  const take = chosen((all) => all.length > 0 && void files.take(chosenFiles(all), name === "tests"));
  return html`
    <label class="file" title=${hint ?? nothing}>
      <input
        type="file"
        name=${isFolder ? `${name}-folder` : name}
        ?multiple=${name === "programs" && !isFolder}
        ?webkitdirectory=${isFolder}
        @change=${take}
      />${label}
    </label>
  `;
}

export function field(
  { words, send, files }: Context,
  name: TextName,
  { text, wholeBytes }: TextField,
  hint = words(`${name}Hint`),
): TemplateResult {
  const write = (value: string): void => send(typing(name, value));
  const excerpt = () => html`
    <p class="note">${words("excerpt", Math.round((wholeBytes ?? 0) / 1000).toLocaleString("en"))} ${button(words("remove"), () => write(""))}</p>
  `;
  return html`
    <div class="field">
      <label for="lab-${name}">${words(name)}</label>
      <label class="file">
        <input type="file" aria-label=${words("fileFor", words(name))} @change=${chosen(([file]) => file && void files.takeText(file, name))} />${words("fromFile")}
      </label>
      <textarea
        id="lab-${name}"
        name=${name}
        rows="4"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${hint}
        ?readonly=${wholeBytes !== null}
        .value=${live(text.replace(/\r\n?/g, "\n"))}
        @input=${typed(write)}
        @paste=${({ clipboardData }: ClipboardEvent) => wholeBytes !== null && write(clipboardData?.getData("text/plain") ?? "")}
      ></textarea>
      ${wholeBytes === null ? nothing : excerpt()}
    </div>
  `;
}
