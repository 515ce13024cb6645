// Stepping through a program, as a pupil does it. gdb.test.js checks the lines and the values.

import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import { codeBlocks } from "../support/author.js";
import { LONG } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { data, field, frames, PHONE, pagesOf, press } from "../support/pages.js";
import { after, goTo, readStep, runProgram, stepThrough } from "../support/stepping.js";

const test = needing("chromium");
const { open } = pagesOf();

const submission = (name) => data(`submissions/${name}`);
const read = (page) => page.evaluate(readStep);
const pressing = (page, name) => after(page, () => press(page, name));
const keying = (page, key) => after(page, () => page.keyboard.press(key));
const place = ({ stack }) => stack.map((call) => call.join(":")).join(" ");
const reading = (page) => page.locator(".inspector option:checked").innerText();

async function clicking(page, selector, hasText) {
  const target = page.locator(selector, { hasText }).last();
  // On focus, CodeMirror undoes a scroll to the top that it has not heard of yet.
  await target.scrollIntoViewIfNeeded();
  await frames(page);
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
  assert.equal(place(fault), "move(8):10 solve(4):15 main():29");
  assert.deepEqual(fault.output, ["oooo****--", "ooo--***o*", "ooo--**--*"]);
  assert.equal(await reading(page), "The variable row");
  await assertAccessible(page);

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
  assert.equal((await pressing(page, "Finish this call")).step, over.step);
  assert.equal(place(await pressing(page, "The next printed line")), "move(2):10 solve(4):15 main():29");
  assert.equal((await pressing(page, "The last printed line")).step, fault.step);
  assert.equal(place(await clicking(page, ".output li", "oooo****--")), "main():28");
  assert.equal(place(await clicking(page, ".cm-line", "row[k + j] = '-'")), "move(4):8 solve(4):15 main():29");
  assert.equal((await clicking(page, ".cm-line", "row[k + j] = '-'")).locals.j, "1");
  assert.equal((await clicking(page, ".cm-line", "solve(m - 1)")).sentence, "This run never stops on line 20.");
  const printed = await after(page, () =>
    page.getByLabel("On the board").selectOption({ label: "The output, up to its first fault" }),
  );
  assert.equal(printed.board, "oooo****--");
  assert.equal((await after(page, () => page.locator(".scrubber").click())).stack.at(-1)[0], "main()");
  assert.equal((await pressing(page, "To the fault")).step, fault.step);

  await press(page, "Edit the program");
  await stepThrough(page, "6");
  await press(page, "Edit the program");
  await runProgram(page, source.replace("  }\n  puts", "  }\n  gap = k;\n  puts"));
  assert.match(await page.locator(".verdict").innerText(), /^Accepted.*Input\s+6/s);
  await press(page, "The whole program: Accepted");
  await press(page, "Step through the sample");
  await page.getByRole("heading", { name: "Stepping on input 7" }).waitFor();
  await press(page, "Play");
  await page.locator('.listing[data-step="2"]').waitFor();
  await press(page, "Watch");
  assert.equal(await page.locator("qipan-stones").evaluate((figure) => figure.steps), 11n);
});

test("the knight's tutorial, by keyboard and at a projector", async () => {
  const page = await open("problem=luogu-1644&check=1", { viewport: { width: 1024, height: 768 } });
  await runProgram(page, tutorialsProgram("knight"));
  await stepThrough(page, "4 8");
  assert.deepEqual((await read(page)).output, ["0"]);
  await page.locator(".cm-content").focus();
  for (let line = 17; line > 12; line--) await page.keyboard.press("ArrowUp");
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
  assert.deepEqual((await keying(page, "f")).stack, [["main()", 17]]);
  assert.ok(await page.locator(".work").evaluate((work) => work.scrollHeight <= work.clientHeight));
});

test("on a phone: an overrun, what is not yet set, and a large array", async () => {
  const page = await open("problem=luogu-1259&check=1", PHONE);
  const beyond = () => page.locator("li.beyond small").innerText();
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
  assert.deepEqual([await beyond(), await reading(page)], ["1", "The output, up to its first fault"]);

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
  const { locals, globals } = await read(page);
  assert.deepEqual(locals, {
    unset: "not set",
    minus: "-1",
    to: "→ some[1]",
    some: ["?", "5", "?"],
    small: ["-1", "-1", "-1", "-1"],
  });
  assert.deepEqual([await beyond(), globals.grid[2][1]], ["20000001", "5"]);
  await page.locator(".several input").first().fill("6999");
  assert.deepEqual((await keying(page, "Enter")).globals.big.slice(0, 3), ["0", "5", "0"]);
});

test("a function that calls no other has unset locals too, and its marked line can be deleted", async () => {
  const page = await open("problem=ybt-5.5&check=1");
  await runProgram(page, `${"\n".repeat(40)}int leaf() {\nint unset;\nreturn 3;\n}\nint main() { return leaf(); }`);
  await stepThrough(page);
  assert.deepEqual((await clicking(page, ".cm-line", "return 3")).locals, { unset: "not set" });
  await press(page, "Edit the program");
  await runProgram(page, "int main() { return 0; }");
  assert.match(await page.locator(".verdict").innerText(), /without printing/);
});

test("the board is guessed in unlike programs", async () => {
  const page = await open("check=1");
  const textbook = `#include <cstdio>
int a[100][3], x[4] = {2, 1, -1, -2}, y[4] = {1, 2, 2, 1};
void search(int i) {
  for (int j = 0; j < 4; j++) {
    a[i][1] = a[i - 1][1] + x[j], a[i][2] = a[i - 1][2] + y[j];
    if (a[i][1] >= 0 && a[i][1] <= 4 && a[i][2] <= 8) search(i + 1);
  }
}
int main() { search(2); }`;
  const inNumbers = submission("stones-right.cpp")
    .replace("char row", "int row")
    .replace("'o'", "1")
    .replace("'*'", "0")
    .replace("'-'", "2");
  for (const [problem, source, input, title, step, board] of [
    ["ybt-5.5", textbook, "", "The path of search: row a[ ][1], column a[ ][2]", 12, /^0,0->2,1->4,2/],
    ["ybt-5.5", submission("routes-right.cpp"), "", "The path of dfs: row r, column c", 12, /^0,0->2,1$/],
    [
      "codevs-1219",
      submission("count-table-right.c"),
      "3 2 1 1 3 2",
      "The array ways[column][row]",
      "last",
      /^1 0 0 0 0 1$/,
    ],
    ["luogu-1259", inNumbers, "4", "The variable row", "last", /^--o\*o\*o\*o\*$/],
  ]) {
    await turnTo(page, problem);
    await runProgram(page, source);
    await stepThrough(page, input);
    assert.equal(await reading(page), title);
    await page.evaluate(
      goTo,
      step === "last"
        ? Number(await page.locator("qipan-stones, qipan-knight").evaluate((figure) => figure.steps))
        : step,
    );
    assert.match((await read(page)).board, board, title);
  }
});

test("a search that is too slow shows its repeated calls, and a long way can be stopped", async () => {
  const page = await open("problem=codevs-1219&check=1");
  await runProgram(page, submission("count-search-too-slow.cpp"));
  await page.locator(".step-through").click();
  await page.getByText(/Running, now at step [\d,]{10}/).waitFor(LONG);
  await page.locator(".listing").waitFor(LONG);
  const end = await read(page);
  assert.match(end.sentence, /The steps run out/);
  assert.equal(await reading(page), "The path of dfs: row r, column c");
  await press(page, "Recursion tree");
  assert.match(await page.locator(".call-tree .repeated.running").last().innerText(), /× [\d,]{5}/);
  await assertAccessible(page);
  const called = await clicking(page, ".call-tree .running", "dfs");
  assert.match(called.sentence, /is called. That makes [\d,]+ calls with these same arguments/);

  await field(page, "step").fill(String(called.step - 1000));
  await page.keyboard.press("Enter");
  await press(page, "Stop");
  await page.locator(".working").waitFor({ state: "hidden" });
  assert.equal(await field(page, "step").inputValue(), String(called.step));
  await page.evaluate(goTo, 3);
  assert.equal(place(await read(page)), "dfs(15, 1):8 main():18");
});
