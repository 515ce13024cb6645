// Judging programs in the page, as a teacher does.

import { readFileSync } from "node:fs";

/** The cells of a CSV file's rows. */
export function cellsOf(csv) {
  const rows = csv
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split("\r\n");
  const cell = ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain;
  return rows.map((row) => [...`${row},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(cell));
}

/** Compiling takes seconds for each program, and more on a busy machine. */
export const LONG = { timeout: 300_000 };

/** Each row of an English table by its file's name, with its cells by their columns'. */
export function rowsOf(csv) {
  const [names, ...rows] = cellsOf(csv);
  return Object.fromEntries(rows.map((row) => [row[0], Object.fromEntries(names.map((name, at) => [name, row[at]]))]));
}

export const chooseFiles = (page, files) => page.locator("[name=programs]").setInputFiles(files);

/** Chooses files, and returns the text of their table once all are judged. */
export async function tableOf(page, files) {
  const link = page.locator("a[download$='.csv']");
  await chooseFiles(page, files);
  await page.locator(".working").waitFor();
  await link.waitFor(LONG);
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFileSync(await download.path(), "utf8");
}

export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export const headed = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor(LONG);

/** Waits until the lab has no work in hand. */
export const settled = (page) => page.locator(".working").waitFor({ state: "detached", ...LONG });

/** The editor's text, which must be short enough for all its lines to be drawn. */
export const edited = async (page) =>
  (await page.locator(".cm-line:not(:has(.cm-placeholder))").allTextContents()).join("\n");

/** The draft that storage has for a problem. */
export const draftOf = (page, problem) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `qipan.lab.${problem}`);
