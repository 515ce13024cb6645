// The script of a tutorial, which shares the page's language and theme. It runs as the body starts.

import { recall, remember } from "../page/preferences.ts";

const system = matchMedia("(prefers-color-scheme: dark)");
let theme = ["light", "dark"].find((name) => location.hash === `#theme=${name}`) ?? recall("theme");

function isDark(): boolean {
  return theme === "dark" || (theme !== "light" && system.matches);
}

function dress(): void {
  const shown = isDark() ? "dark" : "light";
  document.body.classList.toggle("dark", isDark());
  for (const figure of document.querySelectorAll("qipan-stones, qipan-knight")) figure.setAttribute("theme", shown);
  for (const button of document.querySelectorAll<HTMLElement>("[data-theme]"))
    button.hidden = button.dataset.theme === shown;
  if (theme === undefined) return;
  // Firefox keeps storage apart for each file on disk.
  for (const link of document.links) {
    const keys = new URLSearchParams(link.hash.slice(1));
    keys.set("theme", shown);
    link.hash = String(keys);
  }
}

dress();
system.addEventListener("change", dress);
document.addEventListener("DOMContentLoaded", dress);
document.addEventListener("click", ({ target }) => {
  const chosen = (target as Element).closest<HTMLElement>("[data-theme], [data-lang]")?.dataset;
  if (chosen?.lang) remember("lang", chosen.lang);
  if (!chosen?.theme) return;
  theme = chosen.theme;
  remember("theme", theme);
  history.replaceState(null, "", `#theme=${theme}`);
  dress();
  document.querySelector<HTMLElement>("[data-theme]:not([hidden])")?.focus();
});
