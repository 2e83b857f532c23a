// The time from navigation to a link's result.

const LINK = "#game=dice&serverSeed=def&clientSeed=abc&nonce=1&claimed=43.05";
const ROUNDS = 11;

/**
 * Each round has a new profile, so nothing is cached.
 * @param {import("playwright-core").Browser} browser
 * @param {string} pageUrl
 */
export async function benchStartUp(browser, pageUrl) {
  /** @type {number[]} */
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
      const shown = new Promise((resolve) =>
        addEventListener("report", () =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
        ),
      );
      Object.assign(globalThis, { shown });
    });
    // Lets the new renderer finish starting, which is no part of a navigation.
    await page.waitForTimeout(500);
    await page.goto(pageUrl + LINK);
    times.push(Number(await page.evaluate("shown")));
    await page.close();
  }
  times.sort((a, b) => a - b);
  const [least, median, most] = [0, ROUNDS >> 1, ROUNDS - 1].map((index) =>
    times[index]?.toFixed(0),
  );
  console.log(
    `\nFrom navigation to the frame with a link's result: ${median} ms (median of ${ROUNDS}; ${least} to ${most}).`,
  );
}
