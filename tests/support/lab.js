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

/** Chooses files, and returns the text of their table once all are judged. */
export async function tableOf(page, files) {
  const link = page.locator("a[download$='.csv']");
  await page.locator("[type=file]").setInputFiles(files);
  await page.locator(".working").waitFor();
  await link.waitFor(LONG);
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** The same, as each file's row by its name. */
export async function judged(page, files) {
  const [names, ...rows] = cellsOf(await tableOf(page, files));
  return Object.fromEntries(rows.map((row) => [row[0], Object.fromEntries(names.map((name, at) => [name, row[at]]))]));
}

export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
