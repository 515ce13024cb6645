// Stepping through a program, as a pupil does it. gdb.test.js checks the lines and the values.

import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import { codeBlocks } from "../support/author.js";
import { headed, LONG, settled } from "../support/lab.js";
import { untilSeen } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { data, field, frames, hashIs, PHONE, pagesOf, press } from "../support/pages.js";
import { after, goTo, keying, readStep, runProgram, stepThrough } from "../support/stepping.js";

const test = needing("chromium");
const { open } = pagesOf();

const submission = (name) => data(`submissions/${name}`);
const read = (page) => page.evaluate(readStep);
const pressing = (page, name) => after(page, () => press(page, name));
const place = ({ stack }) => stack.map((call) => call.join(":")).join(" ");
const reading = (page) => page.locator(".picture option:checked").innerText();

async function clicking(page, selector, hasText) {
  const target = page.locator(selector, { hasText }).last();
  return after(page, () => target.click());
}

/** The program that both languages of a tutorial find a bug in. */
function tutorialsProgram(puzzle) {
  const [zh, en] = ["zh", "en"].map(
    (lang) => codeBlocks(`www/tutorials/${puzzle}.${lang}.md`).find(({ lang }) => lang === "cpp").text,
  );
  assert.equal(zh, en);
  return en;
}

async function turnTo(page, problem) {
  await page.keyboard.press("Escape");
  await page.evaluate((hash) => location.assign(hash), `#problem=${problem}&check=1`);
  await page.locator(`#problem [value="${problem}"]:checked`).waitFor({ state: "attached" });
}

test("the stones' tutorial: from the fault back to its cause, by every button, and on to the mended run", async () => {
  const [page, source] = [await open("problem=luogu-1259&check=1"), tutorialsProgram("stones")];
  await runProgram(page, source);
  await stepThrough(page);
  const fault = await read(page);
  assert.deepEqual(
    [place(fault), fault.board, fault.globals.gap],
    ["move(8):7 solve(4):15 main():29", "ooo--***o*", "9"],
  );
  assert.deepEqual(fault.output, ["oooo****--", "ooo--***o*"]);
  assert.equal(await reading(page), "row, from row[1] on");
  assert.equal(place(await after(page, () => page.getByTitle("Why has gap this value?").click())), "main():26");
  assert.match(await page.locator(".trail").innerText(), /^gap: 0 → 9 \(as line 26 runs\)\s+The line read\s+n =\s4/);
  assert.ok(await page.getByRole("button", { name: "Write after" }).isDisabled());
  await assertAccessible(page);
  assert.equal(place(await after(page, () => page.locator(".trail .reads button").click())), "main():24");
  assert.equal(place(await keying(page, "Backspace")), "main():26");
  assert.equal((await pressing(page, `Return to ${fault.step}`)).step, fault.step);
  assert.equal(await page.locator(".trail").count(), 0);

  const before = await pressing(page, "Back to before this call");
  assert.deepEqual([place(before), before.board, before.globals.gap], ["solve(4):15 main():29", "ooo--***o*", "9"]);
  const over = await pressing(page, "On a line, over any call");
  assert.deepEqual([place(over), over.changed, over.output.length], [place(before), ["row"], 3]);
  assert.deepEqual(await pressing(page, "Back a line, over any call"), before);
  assert.equal((await pressing(page, "Forward")).sentence, "move(8) is called.");
  for (let step = 0; step < 2; step++) await pressing(page, "Forward");
  const half = await pressing(page, "Forward");
  assert.deepEqual([half.board, half.changed, half.locals], ["ooo--*****", ["row"], { k: "8", j: "0" }]);
  assert.equal(place(await pressing(page, "Back")), "move(8):7 solve(4):15 main():29");
  assert.deepEqual((await clicking(page, ".stack button", "solve(4)")).locals, { m: "4" });
  assert.equal(await page.locator(".cm-line.called").textContent(), source.split("\n")[14]);
  assert.equal((await pressing(page, "Finish this call")).step, over.step);
  const next = await pressing(page, "The next printed line");
  assert.deepEqual([place(next), next.output.length], ["move(2):11 solve(4):15 main():29", 4]);
  const last = await pressing(page, "The last printed line");
  assert.deepEqual([place(last), last.output.at(-1)], ["move(8):11 solve(4):15 main():29", "ooo--**--*"]);
  assert.equal(place(await clicking(page, ".output li", "oooo****--")), "main():28");
  assert.equal(place(await clicking(page, ".cm-line", "row[k + j] = '-'")), "move(4):8 solve(4):15 main():29");
  assert.equal((await clicking(page, ".cm-line", "row[k + j] = '-'")).locals.j, "1");
  assert.equal((await clicking(page, ".cm-line", "solve(m - 1)")).sentence, "This run never stops on line 20.");
  const printed = await after(page, () =>
    page.getByRole("combobox", { name: "Picture" }).selectOption({ label: "The output, up to its first fault" }),
  );
  assert.equal(printed.board, "oooo****--");
  assert.equal((await after(page, () => page.locator(".scrubber").click())).stack.at(-1)[0], "main()");
  assert.equal((await pressing(page, "To the fault")).step, fault.step);

  await press(page, "Edit the program");
  await stepThrough(page, "6");
  await press(page, "Edit the program");
  await runProgram(page, source.replace("  }\n  puts", "  }\n  gap = k;\n  puts"));
  await headed(page, "The whole program Accepted");
  await headed(page, "On input 6: the output is right");
  await press(page, "Show");
  await press(page, "Step through the sample");
  await page.getByRole("heading", { name: "On input 7" }).waitFor();
  await page.getByLabel("Speed").selectOption("16");
  await press(page, "Play");
  await page.waitForFunction(() => document.querySelector(".listing").dataset.step > 2);
  await press(page, "Pause");
  await press(page, "Edit the program");
  await press(page, "Watch");
  assert.equal(await page.locator("qipan-stones").evaluate((figure) => figure.steps), 11n);
});

test("the knight's tutorial, by keyboard and at a projector", async () => {
  const page = await open("problem=luogu-1644&check=1", { viewport: { width: 1024, height: 768 } });
  await runProgram(page, tutorialsProgram("knight"));
  await stepThrough(page);
  const cause = await read(page);
  assert.deepEqual([cause.stack[0], cause.globals.i, cause.board], [["dfs(2, 1)", 7], "4", "0,0->2,1"]);
  await page.getByTitle("Why has i this value?").focus();
  assert.deepEqual((await keying(page, "Enter")).stack[0], ["dfs(1, 3)", 7]);
  for (const old of ["2", "1", "0"]) assert.equal((await pressing(page, "Write before")).globals.i, old);
  assert.equal((await pressing(page, "Write after")).globals.i, "1");
  await press(page, "Close");
  await page.locator(".trail").waitFor({ state: "detached" });

  await press(page, "Edit the program");
  await stepThrough(page, "4 8");
  await keying(page, "Home");
  await page.locator(".cm-content").focus();
  for (let line = 14; line > 12; line--) await page.keyboard.press("ArrowUp");
  await page.keyboard.type("x");
  const stuck = await keying(page, "Enter");
  assert.deepEqual([stuck.stack[0], stuck.lit, stuck.board], [["dfs(3, 8)", 12], "}", "0,0->2,1->4,2->3,4->4,6->3,8"]);
  const back = await keying(page, "ArrowRight");
  assert.deepEqual([back.stack[0], back.globals.i], [["dfs(4, 6)", 7], "4"]);

  await press(page, "Present");
  await page.getByText("O over · U out").waitFor();
  assert.equal(place(await keying(page, "PageDown")).split(" ")[0], "dfs(4,");
  assert.equal((await keying(page, "u")).stack[0][0], "dfs(3, 4)");
  assert.deepEqual((await keying(page, "Shift+U")).stack[0], ["dfs(4, 2)", 10]);
  assert.deepEqual((await keying(page, "o")).stack[0], ["dfs(4, 2)", 7]);
  assert.match((await keying(page, "f")).sentence, /^This is where it goes wrong/);
  assert.ok(await page.locator(".work").evaluate((work) => work.scrollHeight <= work.clientHeight));
});

test("on a phone: an overrun, what is not yet set, and a large array", async () => {
  const page = await open("problem=luogu-1259&check=1", PHONE);
  const beyond = () => page.locator("li.beyond small").textContent();
  await runProgram(page, submission("stones-small-array.cpp"));
  await stepThrough(page);
  const overrun = await read(page);
  assert.deepEqual([place(overrun), overrun.globals.row.length, await beyond()], ["main():37", 102, "102"]);
  assert.equal(overrun.board, `${"o".repeat(50)}${"*".repeat(50)}  `);
  assert.equal(
    (await after(page, () => page.getByRole("button", { name: "Back", exact: true }).tap())).stack[0][1],
    36,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);

  await turnTo(page, "ybt-1327");
  await runProgram(page, submission("stones-empty-string.cpp"));
  await stepThrough(page);
  assert.deepEqual([await beyond(), await reading(page)], ["1", "row"]);

  await turnTo(page, "stones-moves");
  const lines = [
    "#include <cstdio>",
    "int big[20000000], grid[3000][3000];",
    "int main() {",
    "int unset, minus = -1, some[3];",
    "signed char small[4] = {-1, -1, -1, -1};",
  ];
  await runProgram(
    page,
    [...lines, "int *to = &some[1];", "*to = big[7000] = grid[2][1] = 5;", "return big[20000000 - minus];", "}"].join(
      "\n",
    ),
  );
  await stepThrough(page);
  const { locals } = await read(page);
  assert.deepEqual(locals, {
    unset: "not set",
    minus: "-1",
    to: "→ some[1]",
    some: ["?", "5", "?"],
    small: ["-1", "-1", "-1", "-1"],
  });
  assert.deepEqual([await beyond(), await page.locator('.array [data-at="2 1"]').textContent()], ["20000001", "5"]);
  await page.getByRole("button", { name: "Variables" }).tap();
  await page.locator(".globals .several input").first().fill("6999");
  assert.deepEqual((await keying(page, "Enter")).globals.big.slice(0, 3), ["0", "5", "0"]);
});

test("a point, a stone or a cell leads to its last write, and the reader can place a table", async () => {
  const page = await open("problem=luogu-1644&check=1");
  const trail = () => page.locator(".trail [role=status] p").first().innerText();
  const centre = () => after(page, () => page.locator(".picture canvas").click());
  await runProgram(page, data("causes/count-margin.cpp"));
  await stepThrough(page, "4 8");
  await keying(page, "End");
  assert.equal(await reading(page), "f[row+5][column+5]");
  await centre();
  assert.match(await trail(), /^f\[7\]\[9\]: 0 → 1 /);

  await page.getByText("Adjust").click();
  await page.getByLabel("Row +").fill("4");
  await keying(page, "Enter");
  await after(page, () => page.getByLabel("Swap them").click());
  assert.equal(await reading(page), "f[column+5][row+4]");
  await assertAccessible(page);
  await page.locator('.globals td[data-at="5 5"]').click();
  await page.locator(".trail", { hasText: "f[5][5]: 0 → 1" }).waitFor();

  await turnTo(page, "luogu-1259");
  await runProgram(page, data("causes/stones-wrong-cell.cpp"));
  await stepThrough(page);
  const { width, height } = await page.locator(".picture canvas").boundingBox();
  await after(page, () => page.locator(".picture canvas").click({ position: { x: width * 0.46, y: height * 0.45 } }));
  assert.match(await trail(), /^row\[6\]: /);
});

test("a marked line can be deleted", async () => {
  const page = await open("problem=ybt-5.5&check=1");
  await runProgram(page, `${"\n".repeat(40)}int main() { return 3; }`);
  await stepThrough(page);
  await press(page, "Edit the program");
  await runProgram(page, "int main() { return 0; }");
  assert.match(await page.locator(".verdict").innerText(), /without printing/);
});

test("Back, Esc, a clicker and a reload go one level out at most, and keep the run and its step", async () => {
  const page = await open("lab=1", { viewport: { width: 1280, height: 720 } });
  const isAt = async (step) => assert.equal(await page.locator(".listing").getAttribute("data-step"), String(step));
  await runProgram(page, data("any/queens.cpp"), "4");
  await stepThrough(page);
  await page.evaluate(goTo, 40);
  for (const comeBack of [() => page.goForward(), () => press(page, "Back to step 40")]) {
    await page.goBack();
    await headed(page, "Finished");
    await comeBack();
    await isAt(40);
  }
  await page.reload();
  await isAt(40);
  await hashIs(page, "#lab=1&stepping=1");
  assert.equal((await keying(page, "ArrowRight")).step, 41);

  await press(page, "Present");
  await page.keyboard.press("q");
  await page.locator("dialog[open]").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  await isAt(41);
  const { step } = await keying(page, "End");
  for (const key of ["PageDown", "b", "PageDown"]) await page.keyboard.press(key);
  await settled(page);
  await isAt(step);
  assert.ok(
    await page.locator(".cm-line.lit").evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize) >= 20),
  );
  await untilSeen(page, ".cm-line.lit", ".sentence", ".controls .forward", ".keys", ".output .printed li:last-child");

  // The keys are not the menu's, even while it has the focus.
  await page.getByRole("combobox", { name: "Picture" }).focus();
  await page.getByRole("combobox", { name: "Picture" }).selectOption("rising");
  await page.locator(".array", { hasText: "rising[40]" }).waitFor();
  assert.equal((await keying(page, "ArrowLeft")).step, step - 1);
  await page.keyboard.press("t");
  await untilSeen(page, ".node.current");
  await page.keyboard.press("t");
  await page.locator(".array", { hasText: "rising[40]" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Present" }).waitFor();
  await isAt(step - 1);
  await page.getByRole("spinbutton", { name: "Step number" }).pressSequentially("7");
  await page.keyboard.press("Escape");
  await headed(page, "Finished");
});

test("a line is picked where it is seen, a pointer is followed, and a folded table is opened", async () => {
  const page = await open("lab=1");
  const lines = Array.from({ length: 80 }, (_, at) => `  head->value = ${at};`);
  const source = [
    "struct Node { int value; Node *next; } *head;",
    "int dx[] = {1, 2};",
    "int main() {",
    "  head = new Node{dx[0], new Node{7, 0}};",
    ...lines,
    "}",
  ];
  await runProgram(page, source.join("\n"));
  await stepThrough(page);
  const scroller = page.locator(".cm-scroller");
  await scroller.hover();
  await page.mouse.wheel(0, 600);
  await page.waitForFunction(() => document.querySelector(".cm-scroller").scrollTop > 500);
  await pressing(page, "Forward");
  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, 900);
  await page.waitForFunction(() => document.querySelector(".cm-scroller").scrollTop > 850);
  await frames(page, 6);
  const [top, pointed] = await scroller.evaluate(({ scrollTop }) => [
    scrollTop,
    document.elementFromPoint(200, 300).closest(".cm-line").textContent,
  ]);
  assert.equal((await after(page, () => page.mouse.click(200, 300, { delay: 80 }))).lit, pointed);
  assert.equal(await scroller.evaluate(({ scrollTop }) => scrollTop), top);

  await after(page, () => page.getByTitle("Follow head", { exact: true }).click());
  assert.equal(
    (await after(page, () => page.getByTitle("Follow head->next").click())).globals["head->next->value"],
    "7",
  );
  assert.deepEqual((await after(page, () => page.getByTitle("Open dx").click())).globals.dx, ["1", "2"]);
  assert.equal((await pressing(page, "Fold")).globals.dx, "{1, 2}");
  await assertAccessible(page);
});

test("a search that is too slow shows its repeated calls, and a long way can be stopped", async () => {
  const page = await open("problem=codevs-1219&check=1");
  await runProgram(page, submission("count-search-too-slow.cpp"));
  await page.locator(".step-through").click();
  await page.getByText(/Running, now at step [\d,]{10}/).waitFor(LONG);
  await page.locator(".listing").waitFor(LONG);
  const end = await read(page);
  assert.match(end.sentence, /Time runs out/);
  assert.equal(await reading(page), "The path of dfs: row r, column c");
  await page.keyboard.press("t");
  await page.locator(".call-tree").waitFor(LONG);
  assert.match(await page.locator(".call-tree .repeated.running").last().innerText(), /×[\d,]{5}/);
  await assertAccessible(page);
  const called = await clicking(page, ".call-tree .running", "dfs");
  assert.match(called.sentence, /is called. That makes [\d,]+ calls with these same arguments/);

  await field(page, "step").fill(String(called.step - 1000));
  await page.keyboard.press("Enter");
  await page.getByText(/Running, now at step/).waitFor(LONG);
  await press(page, "Stop");
  await page.getByText("Stopped. This is still step").waitFor();
  assert.equal(await field(page, "step").inputValue(), String(called.step));
  await page.evaluate(goTo, 3);
  assert.equal(place(await read(page)), "dfs(15, 1):8 main():18");
});
