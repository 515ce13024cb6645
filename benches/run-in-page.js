import { settled } from "../tests/support/lab.js";

/** The milliseconds from Run to the verdict, which must be `accepted`. */
export async function timeRun(page) {
  const time = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector(".work button.primary").click();
    await new Promise((resolve) => {
      const observer = new MutationObserver(
        () => document.querySelector(".verdict h2") && resolve(observer.disconnect()),
      );
      observer.observe(document.body, { childList: true, subtree: true });
    });
    if (!document.querySelector(".verdict.accepted")) throw new Error(document.querySelector(".verdict").textContent);
    return performance.now() - start;
  });
  await settled(page);
  return time;
}
