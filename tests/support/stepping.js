// Stepping through a program in the page.

import { LONG, settled } from "./lab.js";
import { frames } from "./pages.js";

/** Pastes a program over any other, perhaps with its input, runs it, and waits until every test has been tried. */
export async function runProgram(page, source, input) {
  await page.locator("#output, .cm-content").fill(source);
  if (input !== undefined) await page.locator("textarea[name=input]").fill(input);
  await page.locator(".work button.primary").click();
  await page.locator(".verdict h2").waitFor(LONG);
  await settled(page);
}

/** Shows a problem's program on another input. */
export async function runInput(page, input) {
  await page.locator("textarea[name=input]").fill(input);
  await page.keyboard.press("Control+Enter");
  await page.locator(".chosen h3, .verdict dd code", { hasText: input }).first().waitFor(LONG);
}

/** Opens the run that is shown, or that on another input. */
export async function stepThrough(page, input) {
  if (input) await runInput(page, input);
  await page.locator(".step-through").click();
  await page.locator(".listing").waitFor(LONG);
}

/** Runs in the page: all that it shows of the step. */
export function readStep() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const figure = document.querySelector(".picture :is(qipan-stones, qipan-knight)");
  const own = (cell) => (cell.querySelector(":scope > span") ?? cell).textContent;
  const contentOf = (entry) => {
    if (entry.matches(".single"))
      return entry
        .querySelector("dd")
        .textContent.trim()
        .replace(/^'(.*)'$/, "$1");
    if (entry.querySelector(".cells")) return all("li:not(.more)", entry).map(own);
    return all("tr", entry)
      .slice(1)
      .map((row) => all("td", row).map(own));
  };
  const nameOf = (entry) => entry.querySelector("dt > span, .single dt").textContent.replace(/\[.*/s, "");
  const scope = (kind) => Object.fromEntries(all(`.${kind} > div`).map((entry) => [nameOf(entry), contentOf(entry)]));
  return {
    step: Number(document.querySelector(".listing").dataset.step),
    lit: document.querySelector(".cm-line.lit")?.textContent,
    stack: all(".stack button").map((call) => [
      call.querySelector("code").textContent,
      Number(call.querySelector("small").textContent.match(/\d+/)),
    ]),
    locals: scope("locals"),
    globals: scope("globals"),
    changed: all(".variables dl > div")
      .filter((entry) => entry.querySelector("mark"))
      .map(nameOf),
    output: all(".output .printed code").map((line) => line.textContent),
    board: figure?.text,
    sentence:
      document.querySelector(".sentence .brief")?.textContent ?? document.querySelector(".sentence").textContent,
  };
}

/** Does something that changes what is shown of a run, and returns the new step. */
export async function after(page, action) {
  const before = JSON.stringify(await page.evaluate(readStep));
  await action();
  await page.waitForFunction(`JSON.stringify((${readStep})()) !== ${JSON.stringify(before)}`, null, LONG);
  await settled(page);
  // The editor scrolls to the lit line, and draws it, a frame later.
  await frames(page);
  return page.evaluate(readStep);
}

/** Runs in the page: types the number of a step, and waits until all of the page has followed. */
export function goTo(step) {
  const listing = document.querySelector(".listing");
  const field = document.querySelector(".controls [name=step]");
  field.value = step;
  field.dispatchEvent(new Event("change"));
  return new Promise((resolve) => {
    const check = () => listing.dataset.step === String(step) && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(listing, { attributes: true });
    check();
  });
}

export const keying = (page, key) => after(page, () => page.keyboard.press(key));
