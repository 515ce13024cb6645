// The script of a tutorial, which shares the page's language and theme. It runs as the body starts.

import { PREFERENCES, recall, remember } from "../page/preferences.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
/** The theme, and the options of the figure that the reader came from. */
const keys = new URLSearchParams(location.hash.slice(1));
let theme = keys.get("theme") ?? recall("theme");

function isDark(): boolean {
  return theme === "dark" || (theme !== "light" && system.matches);
}

function dress(): void {
  const shown = isDark() ? "dark" : "light";
  document.body.classList.toggle("dark", isDark());
  for (const figure of document.querySelectorAll("qipan-stones, qipan-knight, qipan-practice"))
    figure.setAttribute("theme", shown);
  for (const button of document.querySelectorAll<HTMLElement>("[data-theme]"))
    button.hidden = button.dataset.theme === shown;
  if (theme === undefined) return;
  // Firefox keeps storage apart for each file on disk.
  for (const link of document.links) {
    const own = new URLSearchParams(link.hash.slice(1));
    own.set("theme", shown);
    link.hash = String(own);
  }
}

/** Makes the tabs lead back to the reader's figure, and the other language keep it too. */
function keepFigure(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".views a, [data-lang]")) {
    const own = new URLSearchParams(link.hash.slice(1));
    const kept = new URLSearchParams(keys);
    // The usual view's link names none.
    if (own.has("puzzle") && (own.has("check") || own.has("practice") || own.get("view") !== keys.get("view"))) {
      for (const name of ["view", "step"]) kept.delete(name);
      if (own.get("view") === "play" && keys.has("moves")) kept.set("step", "last");
    }
    if (keys.has("n") || keys.has("moves")) own.delete("n");
    if (own.has("puzzle")) own.set("returning", "1");
    link.hash = String(new URLSearchParams({ ...Object.fromEntries(kept), ...Object.fromEntries(own) }));
  }
}

/** Back must not bring back a theme or a language that the reader has changed since. */
function followChoices(): void {
  const [lang, stored] = PREFERENCES.map(recall);
  const before: (string | undefined)[] = history.state?.stored ?? [lang, stored];
  if (stored && stored !== before[1]) {
    theme = stored;
    keys.set("theme", theme);
  }
  history.replaceState({ stored: [lang, stored] }, "", keys.has("theme") ? `#${keys}` : undefined);
  dress();
  const other = document.querySelector<HTMLAnchorElement>("[data-lang]");
  if (lang !== before[0] && other && other.dataset.lang === lang) location.replace(other.href);
}

/** Where the browser refuses, as on plain http, the program is selected for the reader's own Copy. */
async function copy(button: HTMLElement): Promise<void> {
  const program = button.nextElementSibling as HTMLElement;
  const { copy: label = "", copied = "" } = button.dataset;
  try {
    await navigator.clipboard.writeText(program.textContent ?? "");
  } catch {
    getSelection()?.selectAllChildren(program);
    if (!document.execCommand("copy")) return;
  }
  button.textContent = copied;
  setTimeout(() => button.replaceChildren(label), 1500);
}

dress();
addEventListener("pageshow", followChoices);
system.addEventListener("change", dress);
document.addEventListener("DOMContentLoaded", () => {
  keepFigure();
  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) button.hidden = false;
  dress();
});
document.addEventListener("click", (event) => {
  const { target } = event;
  const chosen = (target as Element).closest<HTMLElement>("[data-theme], [data-lang], [data-copy]")?.dataset;
  if (chosen?.copy) void copy(target as HTMLElement);
  if (chosen?.lang) {
    remember("lang", chosen.lang);
    // Back would only come to this article again.
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      location.replace((target as HTMLAnchorElement).href);
    }
  }
  if (!chosen?.theme) return;
  theme = chosen.theme;
  remember("theme", theme);
  keys.set("theme", theme);
  followChoices();
  document.querySelector<HTMLElement>("[data-theme]:not([hidden])")?.focus();
});
