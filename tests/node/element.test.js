import assert from "node:assert/strict";
import { FIGURE, watchWasm } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { frames, member, PHONE, pagesOf, picture, press } from "../support/pages.js";

const test = needing("chromium");
const { article } = pagesOf();

test("step is a clamped bigint that moves only when asked, and says when it does", async () => {
  const page = await article('{script}<qipan-stones n="7" step="99"></qipan-stones>');
  const seen = await page.locator(FIGURE).evaluate(async (figure) => {
    await figure.ready;
    const log = [typeof figure.step, figure.step];
    figure.addEventListener("step", () => log.push(`event ${figure.step}`));
    for (const step of [3, 3n, -5, 1e30, Number.NaN, 6.9]) figure.step = step;
    figure.setAttribute("n", "20");
    log.push(figure.step, figure.steps);
    figure.setAttribute("n", "4");
    log.push(figure.text);
    figure.setAttribute("step", "-2");
    log.push(figure.step);
    return log.join();
  });
  assert.equal(seen, "bigint,11,event 3,event 0,event 11,event 0,event 6,6,37,event 5,--o*o*o*o*,event 0,0");
});

test("once the engine has loaded, a new figure answers in the task that adds it", async () => {
  const page = await article("{script}");
  const seen = await page.evaluate(async () => {
    await qipan.load();
    const figure = document.body.appendChild(document.createElement("qipan-stones"));
    figure.step = 99;
    return [figure.step, figure.steps, figure.text].join();
  });
  assert.equal(seen, "11,11,--o*o*o*o*o*o*o*");
});

test("ready waits again for a figure that is put back", async () => {
  const page = await article(
    `<div style="height:3000px"></div>{script}<qipan-knight rows="1000" cols="1000"></qipan-knight>`,
  );
  const sentence = await page.locator(FIGURE).evaluate(async (figure) => {
    figure.remove();
    await figure.ready;
    await document.body.appendChild(figure).ready;
    return figure.shadowRoot.getElementById("sentence").textContent;
  });
  assert.match(sentence, /routes from \(0,0\) to \(999,999\)/);
});

test("a bad attribute shows its error, and the figure recovers at its step", async () => {
  const page = await article('{script}<qipan-knight step="14" order="1123"></qipan-knight>');
  const set = (name, value) =>
    page.locator(FIGURE).evaluate((figure, pair) => figure.setAttribute(...pair), [name, value]);
  assert.equal(await member(page, "text"), "");
  assert.match(await page.getByRole("alert").innerText(), /^order: .*"1123"/);
  await set("order", "1234");
  for (const [name, bad, good] of [
    ["rows", "<img src=x onerror=alert(1)>", "5"],
    ["view", "x", "routes"],
    ["theme", "blue", "light"],
    ["step", "abc", "14"],
  ]) {
    await set(name, bad);
    assert.ok((await page.getByRole("alert").innerText()).includes(`"${bad}"`));
    await set(name, good);
    assert.deepEqual([await member(page, "step"), await page.getByRole("alert").count()], ["14", 0]);
  }
});

test("twenty figures share one instance, start in view, and keep their height", async () => {
  const tags = [
    'stones n="30" panels',
    "knight panels",
    'knight view="search" panels',
    'knight view="count" rows="20"',
    'stones view="play"',
  ];
  const figures = Array.from({ length: 20 }, (_, at) => tags[at % 5]).map(
    (tag) => `<qipan-${tag}><p>still</p></qipan-${tag.slice(0, 6)}>`,
  );
  for (const screen of [{}, PHONE]) {
    const page = await article(`{script}${figures.join("")}{script}`, { before: watchWasm, ...screen });
    await member(page, "step");
    const heights = () => page.locator(FIGURE).evaluateAll((all) => all.map((figure) => figure.offsetHeight));
    const reserved = await heights();
    assert.deepEqual(
      [await page.getByText("still").first().isVisible(), await page.getByText("still").last().isVisible()],
      [false, true],
    );
    await page.locator(FIGURE).last().scrollIntoViewIfNeeded();
    await page.getByText("still").last().waitFor({ state: "hidden" });
    await page.locator(FIGURE).evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
    assert.deepEqual(await heights(), reserved);
    assert.deepEqual(await page.evaluate(() => [memories.length, location.hash]), [1, ""]);
  }
});

test("autoplay loops in view, and rests out of it", async () => {
  const page = await article(
    '{script}<qipan-stones n="4" autoplay loop speed="8"></qipan-stones><div style="height:4000px"></div>',
    { stillClock: true },
  );
  const stepsOver = async (milliseconds) => {
    await frames(page);
    await page.evaluate(() => Object.assign(globalThis, { seen: [] }));
    await page.clock.runFor(milliseconds);
    return page.evaluate(() => seen.join());
  };
  await member(page, "step");
  await page.evaluate(() => addEventListener("step", ({ target }) => seen.push(target.step)));
  assert.equal(await stepsOver(900), "1,2,3,4,5,0,1");
  await page.evaluate(() => scrollTo(0, 3000));
  await frames(page);
  const resting = await picture(page);
  assert.deepEqual([await stepsOver(2000), await picture(page)], ["", resting]);
  await page.evaluate(() => scrollTo(0, 0));
  assert.equal(await stepsOver(300), "2,3");
});

test("a figure may be added late, moved and removed, and gives its memory back", async () => {
  const page = await article(
    '<qipan-stones></qipan-stones><script>document.querySelector("qipan-stones").step = 3</script>{script}',
    { before: watchWasm },
  );
  assert.equal(await member(page, "step"), "3");
  await page
    .locator(FIGURE)
    .evaluate((figure) => document.body.appendChild(document.createElement("div")).append(figure));
  assert.equal(await member(page, "text"), "ooooo--*****o*o*");
  const sizes = await page.evaluate(async () => {
    const sizes = [memories[0].buffer.byteLength];
    for (let round = 0; round < 12; round++) {
      const figure = document.createElement("qipan-knight");
      for (const side of ["rows", "cols"]) figure.setAttribute(side, "1000");
      await document.body.appendChild(figure).ready;
      figure.remove();
      sizes.push(memories[0].buffer.byteLength);
    }
    return sizes;
  });
  // The heap may fragment a little; one figure that was kept would take all that the first took.
  assert.ok(sizes[12] - sizes[1] < (sizes[1] - sizes[0]) / 2, String(sizes));
});

test("a reader's moves leave as soon as a script changes n", async () => {
  const page = await article('{script}<qipan-stones n="4" view="play"></qipan-stones>');
  await member(page, "step");
  for (const key of ["ArrowRight", "Enter"]) await page.locator("canvas").press(key);
  const moves = await page.locator(FIGURE).evaluate((figure) => {
    const movesAt = (n) => {
      figure.setAttribute("n", n);
      return figure.getAttribute("moves");
    };
    return [movesAt("4"), movesAt("5")];
  });
  assert.deepEqual(moves, ["1", null]);
});

test("a step that is set before the attributes of a new figure is no event", async () => {
  const page = await article("{script}");
  const seen = await page.evaluate(async () => {
    const [figure, events] = [document.createElement("qipan-stones"), []];
    figure.addEventListener("step", () => events.push("step"));
    figure.step = 3;
    figure.setAttribute("n", "5");
    await document.body.appendChild(figure).ready;
    return [figure.step, ...events].join();
  });
  assert.equal(seen, "3");
});

test("a strict content security policy needs only wasm-unsafe-eval", async () => {
  const policy = (more) =>
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src file: ${more}">`;
  const body = '{script}<qipan-knight view="count" panels></qipan-knight><qipan-stones panels step="3"></qipan-stones>';
  const before = () =>
    addEventListener(
      "securitypolicyviolation",
      (event) => Object.assign(globalThis, { violated: event.violatedDirective }),
      true,
    );
  const page = await article(body, { head: policy("'wasm-unsafe-eval'"), before });
  assert.deepEqual([await member(page, "text"), await member(page, "step", "qipan-stones")], ["37", "3"]);
  await frames(page, 3);
  assert.equal(await page.evaluate(() => globalThis.violated), undefined);
  assert.equal(
    await page
      .locator(".stage")
      .first()
      .evaluate((stage) => getComputedStyle(stage).position),
    "relative",
  );
  const refused = await article(body, { head: policy("") });
  await member(refused, "step");
  assert.match(await refused.getByRole("alert").first().innerText(), /wasm-unsafe-eval/);
});

test("under Trusted Types it needs the policy lit-html", async () => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const page = await article("{script}<qipan-stones panels></qipan-stones>", { head });
  await member(page, "step");
  assert.match(await page.locator("#sentence").innerText(), /7 white/);
});

test("two hundred figures that have not started hold little, and each starts when it is reached", async () => {
  const page = await article(`{script}${"<qipan-knight panels></qipan-knight>".repeat(200)}`);
  await member(page, "step");
  const sizes = await page
    .locator(FIGURE)
    .evaluateAll((all) => all.map((one) => one.shadowRoot.querySelectorAll("*").length));
  assert.ok(
    sizes.slice(20).every((elements) => elements < 6),
    String(sizes),
  );
  const last = page.locator(FIGURE).last();
  await last.scrollIntoViewIfNeeded();
  await last.getByText("37 routes from (0,0)").waitFor();
  assert.equal(await last.locator(".panel[open]").count(), 2);
});

test("the host's styles stay out, but for the documented properties", async () => {
  const hostile =
    "<style>* { color: red !important; font: italic 40px serif !important; letter-spacing: 9px; direction: rtl; text-transform: uppercase }</style>";
  const body = '{script}<qipan-stones style="width:600px;position:fixed;top:0;left:0"></qipan-stones>';
  const shots = [];
  for (const head of ["", hostile]) {
    const page = await article(body, { head });
    await member(page, "step");
    shots.push(await page.locator(FIGURE).screenshot());
  }
  assert.ok(shots[0].equals(shots[1]));
  const page = await article(body, { head: "<style>body { --qipan-board: rgb(0, 200, 0) }</style>" });
  await member(page, "step");
  assert.deepEqual(
    await page.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(300, 0, 1, 1).data]),
    [0, 200, 0, 255],
  );
});

test("keys act only on the focused figure, and the wheel scrolls the host", async () => {
  const page = await article(
    '{script}<qipan-stones n="100"></qipan-stones><qipan-knight></qipan-knight><div style="height:3000px"></div>',
  );
  await member(page, "step");
  await page.evaluate(() =>
    addEventListener("keydown", () => Object.assign(globalThis, { heard: (globalThis.heard ?? 0) + 1 })),
  );
  await page.keyboard.press("ArrowRight");
  await page.locator("qipan-knight").focus();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    [await member(page, "step"), await member(page, "step", "qipan-knight"), await page.evaluate(() => heard)],
    ["0", "1", 1],
  );
  await page.evaluate(() => scrollTo(0, 0));
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY > 0);
});

test("a large board pans and zooms by touch", async () => {
  const page = await article(
    '<meta name="viewport" content="width=device-width">{script}<qipan-knight rows="200" cols="200" step="1"></qipan-knight>',
    PHONE,
  );
  await member(page, "step");
  const client = await page.context().newCDPSession(page);
  const swipe = async (...fingers) => {
    for (let at = 0; at <= 8; at++) {
      const touchPoints = fingers.map(([x, dx], id) => ({ x: x + dx * at, y: 150, id }));
      await client.send("Input.dispatchTouchEvent", { type: at ? "touchMove" : "touchStart", touchPoints });
    }
    await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames(page, 2);
    return picture(page);
  };
  const whole = await picture(page);
  const zoomed = await swipe([160, -12], [200, 12]);
  assert.equal(new Set([whole, zoomed, await swipe([100, 15])]).size, 3);
  await press(page, "Reset zoom");
  assert.equal(await picture(page), whole);
});

test("controls and panels are switched by attributes", async () => {
  const page = await article(
    '{script}<qipan-stones id="a"></qipan-stones><qipan-stones id="b" controls="player" panels="chart"></qipan-stones><qipan-stones id="c" controls="none" lang="zh-CN" panels></qipan-stones>',
  );
  const parts = (id) =>
    Promise.all(["[type=range][name=n]", ".transport", ".panel"].map((part) => page.locator(`#${id} ${part}`).count()));
  await member(page, "step", "#c");
  assert.deepEqual(
    [await parts("a"), await parts("b"), await parts("c")],
    [
      [1, 1, 1],
      [0, 1, 1],
      [0, 0, 4],
    ],
  );
  assert.match(await page.locator("#c #sentence").innerText(), /^开始/);
});

test("printing starts every figure, light and without its controls", async () => {
  const page = await article('{script}<div style="height:3000px"></div><qipan-stones theme="dark"></qipan-stones>');
  await page.evaluate(() => qipan.load());
  await page.emulateMedia({ media: "print" });
  const red = await page.locator("canvas").evaluate((canvas) => {
    dispatchEvent(new Event("beforeprint"));
    return canvas.getContext("2d").getImageData(100, 0, 1, 1).data[0];
  });
  assert.ok(red > 200);
  assert.equal(await page.locator(".transport").isVisible(), false);
});

test("the canvas has a pixel for each of the screen's", async () => {
  const page = await article("{script}<qipan-knight></qipan-knight>", { deviceScaleFactor: 2.5 });
  await member(page, "step");
  assert.ok(await page.locator("canvas").evaluate((canvas) => canvas.width === Math.round(canvas.clientWidth * 2.5)));
});

test("the kept wood and grid give the same picture as painting them, wherever the camera has been", async () => {
  const page = await article(
    '{script}<qipan-knight rows="200" cols="200" view="search"></qipan-knight><qipan-stones></qipan-stones>',
  );
  const differing = await page.evaluate(async () => {
    const [knight, stones] = document.querySelectorAll("qipan-knight, qipan-stones");
    await Promise.all([knight.ready, stones.ready]);
    const repaint = async (figure) => {
      figure.classList.toggle("again");
      await figure.updateComplete;
      return figure.shadowRoot.querySelector("canvas").toDataURL();
    };
    const differing = [];
    for (const journey of ["33", "35", "335", "3557", "35577", "7733"]) {
      let kept;
      for (const tenths of journey) {
        knight.step = (knight.steps * BigInt(tenths)) / 10n;
        kept = await repaint(knight);
      }
      // Another figure's picture takes the place of what was kept.
      await repaint(stones);
      if ((await repaint(knight)) !== kept) differing.push(journey);
    }
    return differing;
  });
  assert.deepEqual(differing, []);
});
