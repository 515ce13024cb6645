// Makes the pictures of the READMEs and the manual from the built page.

import { readFileSync } from "node:fs";
import { launch, PAGE } from "../tests/support/browser.js";
import { runProgram } from "../tests/support/stepping.js";
import { root } from "./run.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, locale: "en-US" });

await page.goto(`${PAGE}#puzzle=knight&view=search&step=130`);
await page.locator("mark").waitFor();
await page.screenshot({ path: `${root}docs/media/page.en.png` });

await page.setViewportSize({ width: 1200, height: 700 });
for (const lang of ["zh", "en"]) {
  await page.goto(`${PAGE}#lab=1&problem=luogu-1644&lang=${lang}`);
  await runProgram(page, readFileSync(`${root}tests/data/causes/count-keeps-marks.cpp`, "utf8"));
  await page.screenshot({ path: `${root}docs/media/judged.${lang}.png` });
}
for (const [puzzle, options] of [
  ["stones", "n=5&step=last"],
  ["knight", "step=4"],
]) {
  await page.goto(`${PAGE}#puzzle=${puzzle}&${options}`);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Animated GIF" }).click();
  if (puzzle === "knight") await page.getByLabel("To step").fill("5");
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Save GIF").click()]);
  await file.saveAs(`${root}docs/media/${puzzle}.gif`);
  await page.keyboard.press("Escape");
}
await browser.close();
