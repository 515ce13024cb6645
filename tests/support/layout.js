import assert from "node:assert/strict";

/** Fails unless each selector matches something, and all that it matches is whole in the window. */
export async function assertInView(page, ...selectors) {
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const parts = await page.locator(selector).all();
    assert.ok(parts.length > 0, `nothing matches ${selector} in ${page.url()}`);
    for (const part of parts) {
      const box = await part.boundingBox();
      const inside =
        box && box.x >= 0 && box.y >= -1 && box.x + box.width <= width + 1 && box.y + box.height <= height + 1;
      assert.ok(
        inside,
        `${await part.evaluate((part) => part.cloneNode().outerHTML)} is at ${JSON.stringify(box)} in ${page.url()}`,
      );
    }
  }
}

/** Waits until the first match of each selector is on the screen: in the window, and neither scrolled away nor covered. */
export async function untilSeen(page, ...selectors) {
  for (const selector of selectors) {
    await page
      .waitForFunction((wanted) => {
        const part = document.querySelector(wanted);
        const { left, right, top, bottom } = part?.getBoundingClientRect() ?? {};
        return (
          part && [top + 3, bottom - 3].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)))
        );
      }, selector)
      .catch(() => assert.fail(`${selector} is not seen`));
  }
}
