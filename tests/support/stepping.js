// Stepping through a program in the page.

import { LONG } from "./lab.js";
import { frames } from "./pages.js";

/** Pastes a program over any other, runs it, and waits until every input has been tried. */
export async function runProgram(page, source) {
  await page.locator("#output, .cm-content").fill(source);
  await page.locator(".checker .primary").click();
  await page.locator(".verdict h2").waitFor(LONG);
  await page.locator(".working").waitFor({ state: "hidden", ...LONG });
}

/** Opens the run that is shown, or that on another input. */
export async function stepThrough(page, input) {
  if (input) {
    await page.locator("#other-input").fill(input);
    await page.keyboard.press("Enter");
    await page.locator(".verdict dd code", { hasText: input }).first().waitFor(LONG);
  }
  await page.locator(".step-through").click();
  await page.locator(".listing").waitFor(LONG);
}

/** Runs in the page: all that it shows of the step. */
export function readStep() {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const figure = document.querySelector("qipan-stones, qipan-knight");
  const own = (cell) =>
    [...cell.childNodes]
      .filter((node) => node.nodeName !== "SMALL" && node.nodeName !== "#comment")
      .map((node) => node.textContent)
      .join("");
  const contentOf = (entry) => {
    if (entry.matches(".single")) return entry.querySelector("dd").textContent.replace(/^'(.*)'$/, "$1");
    if (entry.querySelector(".cells")) return all("li:not(.more)", entry).map(own);
    return all("tr", entry)
      .slice(1)
      .map((row) => all("td", row).map(own));
  };
  const nameOf = (entry) => entry.querySelector("dt").textContent.replace(/\[.*/s, "");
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
    output: all(".output code").map((line) => line.textContent),
    board: figure.text,
    sentence: figure.shadowRoot.querySelector(".sentence").textContent,
  };
}

/** Does something that changes what is shown of a run, and returns the new step. */
export async function after(page, action) {
  const before = JSON.stringify(await page.evaluate(readStep));
  await action();
  await page.waitForFunction(`JSON.stringify((${readStep})()) !== ${JSON.stringify(before)}`, null, LONG);
  // The editor scrolls to the lit line, and draws it, a frame later.
  await frames(page);
  return page.evaluate(readStep);
}

/** Runs in the page: has the player go to a step, and waits until all of the page has followed. */
export function goTo(step) {
  const listing = document.querySelector(".listing");
  document.querySelector("qipan-stones, qipan-knight").step = step;
  return new Promise((resolve) => {
    const check = () => listing.dataset.step === String(step) && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(listing, { attributes: true });
    check();
  });
}
