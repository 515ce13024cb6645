// A class's programs: like faults grouped, and a row for each.

import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../element/widgets.ts";
import type { Trial } from "../../lab/protocol.ts";
import { type Lang, say } from "../../language.ts";
import type { Classroom, Submission } from "./bench.ts";
import { speaker } from "./result.ts";
import { VERDICTS } from "./wording.ts";

interface Actions {
  open(submission: Submission): void;
  /** None while there is nothing to go on with. */
  goOn?: () => void;
  /** None where every file was read whole. */
  reread?: () => void;
  close(): void;
}

function groupName({ verdict, input }: Trial, count: number, lang: Lang): string {
  const words = speaker(lang);
  const name = say(lang, VERDICTS[verdict]);
  if (!input || verdict === "valid") return words("group", count, name);
  return words("groupFailing", count, input.includes(" ") ? `“${input}”` : `n = ${input}`, name);
}

/** The rows with the same verdict on the same input, the largest group first, and those that passed last. */
function groupsOf({ rows }: Classroom): Classroom["rows"][] {
  const groups = new Map<string, Classroom["rows"]>();
  for (const row of rows.filter(({ judgement }) => judgement)) {
    const key = `${row.judgement?.verdict} ${row.judgement?.input}`;
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const rank = (group: Classroom["rows"]) => (group[0]?.judgement?.verdict === "accepted" ? 0 : group.length);
  return [...groups.values()].sort((one, other) => rank(other) - rank(one));
}

export function classTable(classroom: Classroom, lang: Lang, actions: Actions): TemplateResult {
  const words = speaker(lang);
  const row = (submission: Classroom["rows"][number]) => {
    const { name, judgement, notes } = submission;
    return html`
      <tr>
        <td>${button(name, () => actions.open(submission))}</td>
        <td class=${judgement?.verdict ?? ""}>
          ${judgement && say(lang, VERDICTS[judgement.verdict])}
          ${notes?.length ? html`<span class="note">${words("hasNote")}</span>` : nothing}
        </td>
        <td>${judgement?.sourceLine}</td>
      </tr>
    `;
  };
  const group = (rows: Classroom["rows"]) => html`
    <tbody>
      <tr><th colspan="3" scope="rowgroup">${rows[0]?.judgement && groupName(rows[0].judgement, rows.length, lang)}</th></tr>
      ${rows.map(row)}
    </tbody>
  `;
  const table = html`
    <table>
      <thead><tr><th>${words("file")}</th><th>${words("verdict")}</th><th>${words("line")}</th></tr></thead>
      ${groupsOf(classroom).map(group)}
    </table>
  `;
  const isOne = classroom.rows.length === 1;
  const link = html`<a href=${classroom.tables?.[lang] ?? ""} download="qipan-${classroom.problem}.csv">${words("table")}</a>`;
  return html`
    <section class="classroom">
      <div class="bar">
        ${isOne ? nothing : html`<h2>${words("classTitle", classroom.rows.length)}</h2>`}
        ${classroom.tables ? link : nothing}
        ${actions.goOn ? button(words("goOn"), actions.goOn) : nothing}
        ${isOne ? nothing : button(words("closeClass"), actions.close)}
      </div>
      ${actions.reread ? html`<p class="bar">${words("garbled")} ${button(words("readAsGbk"), actions.reread)}</p>` : nothing}
      ${isOne ? nothing : table}
    </section>
  `;
}
