import assert from "node:assert/strict";
import axe from "axe-core";

/** Fails where the page, as it stands, breaks a rule of accessibility. */
export async function assertAccessible(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
