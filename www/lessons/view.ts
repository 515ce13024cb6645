// A lesson: the board and its player, the program, the switches and the text.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { LessonCommand, LessonSnapshot } from "../../build/lessons/qipan_lab.js";
import { iconButton, select, typed } from "../element/widgets.ts";
import { type Phrase, say } from "../language.ts";
import type { LessonFile, LessonHost, LessonLook } from "./api.ts";
import { program } from "./program.ts";
import { lessonWords, type Words } from "./wording.ts";

const SPEEDS = [0.5, 1, 2, 4, 8, 16].map((speed) => ({ value: String(speed), label: `${speed}×` }));

export interface Player {
  readonly isPlaying: boolean;
  speed: number;
  send(command: LessonCommand): void;
  pause(): void;
  togglePlay(): void;
}

interface Surroundings {
  look: LessonLook;
  host: LessonHost;
  player: Player;
}

interface Context extends Surroundings {
  file: LessonFile;
  snapshot: LessonSnapshot;
  words: Words;
  tell(phrase: Phrase): string;
}

function transport({ snapshot: { step, last }, player, words }: Context): TemplateResult {
  const toggle = player.isPlaying ? "pause" : "play";
  const going = (name: "first" | "back" | "forward" | "last", command: LessonCommand, end: number) =>
    iconButton(name, words(name), () => player.send(command), step === end);
  const enter = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) player.send({ to: field.valueAsNumber });
  };
  const chooseSpeed = (speed: string): void => {
    player.speed = Number(speed);
  };
  return html`
    <div class="transport">
      <div class="buttons">
        ${going("first", { to: 0 }, 0)}${going("back", { by: -1 }, 0)}
        ${iconButton(toggle, words(toggle), () => player.togglePlay())}
        ${going("forward", { by: 1 }, last)}${going("last", { to: last }, last)}
        ${select(words("speed"), SPEEDS, String(player.speed), chooseSpeed, "speed")}
      </div>
      <div class="position">
        <input type="range" class="scrubber" aria-label=${words("scrubber")} max=${last} style="--share: ${step / last}" .value=${String(step)} @input=${typed((to) => player.send({ to: Number(to) }))} />
        <input type="number" name="step" required min="0" max=${last} aria-label=${words("stepNumber")} style="width: ${String(last).length + 2}ch" .value=${String(step)} @focus=${() => player.isPlaying && player.togglePlay()} @change=${enter} />
        <span class="total">/ ${last}</span>
      </div>
    </div>
  `;
}

function switches({ file, snapshot: { mistake, fault, step }, player, words, tell }: Context): TemplateResult {
  const one = ({ name, question }: LessonFile["switches"][number]) => html`
    <button role="switch" aria-checked=${name === mistake} @click=${() => player.send({ switch: name === mistake ? null : name })}><i></i>${tell(question)}</button>
  `;
  const toFault = (to: number) => html`
    <button class="to-fault" aria-disabled=${step === to} @click=${() => player.send({ to })}>${words("toFault")}</button>
  `;
  return html`
    <div class="switches" role="group" aria-label=${words("whatIf")}>
      <p><b>${words("whatIf")}</b>${fault === null ? nothing : toFault(fault)}</p>
      ${file.switches.map(one)}
    </div>
  `;
}

function settings({ file, snapshot, player, words }: Context): TemplateResult {
  const { size, sides, byLine } = snapshot;
  const resize = typed((index) => player.send({ input: file.sizes[Number(index)] ?? "" }));
  return html`
    <div class="settings">
      <label class="size">
        ${words("size")}
        <input type="range" max=${file.sizes.length - 1} style="--share: ${size / (file.sizes.length - 1)}" aria-valuetext=${sides.join(" × ")} .value=${String(size)} @input=${resize} />
        <span aria-hidden="true">${sides.join(" × ")}</span>
      </label>
      <label class="check">
        <input type="checkbox" .checked=${live(byLine)} @change=${() => player.send({ byLine: !byLine })} />${words("byLine")}
      </label>
    </div>
  `;
}

function ownInput({ file, snapshot, host, player, words, tell }: Context): TemplateResult {
  const { refused, trouble } = snapshot;
  return html`
    <div class="own">
      <label>${words("input")} <input name="input" autocomplete="off" aria-describedby="format" aria-invalid=${refused !== null} .value=${refused ?? snapshot.input} @change=${typed((input) => player.send({ input }))} /></label>
      <button @click=${() => host.openLab(file.problem)}>${words("toLab")}</button>
      ${trouble && refused !== null ? html`<p class="trouble" role="alert">${tell(trouble)}</p>` : nothing}
      <p id="format">${tell(file.format)}</p>
    </div>
  `;
}

function lesson(context: Context): TemplateResult {
  const { file, snapshot, look, host, player, words, tell } = context;
  const { trouble, tone, diagram, facts, step, problem } = snapshot;
  const isWhole = !look.isBare && !look.isPresenting;
  return html`
    ${trouble && snapshot.refused === null ? html`<p class="trouble" role="alert">${tell(trouble)}</p>` : nothing}
    <div class="stage" data-lesson=${problem} data-step=${step}>
      <div class="board">${host.figure}</div>
      <div class="telling"><p class="sentence ${tone}" aria-live=${player.isPlaying ? "off" : "polite"}><span>${tell(diagram.caption)}</span></p></div>
      ${transport(context)}
      <div class="side">
        ${program(snapshot, words)}
        <dl class="facts">${facts.map(([name, value]) => html`<div><dt>${tell(name)}</dt><dd>${value}</dd></div>`)}</dl>
        ${switches(context)}
        ${settings(context)}
      </div>
    </div>
    ${look.isPresenting ? html`<p class="keys">${words("keys")}</p>` : nothing}
    ${isWhole ? html`${ownInput(context)}<article>${unsafeHTML(tell(file.text))}</article>` : nothing}
  `;
}

export function view(file: LessonFile, snapshot: LessonSnapshot | undefined, around: Surroundings): TemplateResult {
  const { lang, isBare, isPresenting } = around.look;
  const [words, tell] = [lessonWords(lang), (phrase: Phrase) => say(lang, phrase)];
  return html`
    <div class="lesson ${isBare ? "bare" : ""} ${isPresenting ? "presenting" : ""}">
      ${isBare || isPresenting ? nothing : html`<p class="idea">${tell(file.idea)}</p>`}
      ${snapshot ? lesson({ ...around, file, snapshot, words, tell }) : html`<p class="opening" role="status">${words("opening")}</p>`}
    </div>
  `;
}
