// The built page in Chromium, from file://. A console error or a request fails the test.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.mjs";

export const PAGE = new URL("../../www/dist/index.html", import.meta.url).href;
export const fixture = (path) => new URL(`../../fixtures/${path}`, import.meta.url).pathname;
export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
export const SEEDS = `serverSeed=def&clientSeed=abc&serverSeedHash=${sha256("def")}`;
export const DICE = `game=dice&${SEEDS}&nonce=1`;
export const CRASH_HASH = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";

export function vectors(name) {
  return readFileSync(fixture(`vectors/${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);
}

/** A result or claim in its text form. */
export function claimText(value) {
  if (typeof value !== "object") return String(value);
  const items = Object.values(value);
  return items.map(claimText).join(items.some(Array.isArray) ? "/" : " ");
}

/** Gives a function that opens a page for one test. */
export function useChromium() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser?.close());
  return async (t, fragment = "", { url = PAGE, prepare, allowsErrors, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 760 }, ...options });
    page.setDefaultTimeout(30_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on(
      "console",
      (message) => message.type() === "error" && !allowsErrors && faults.push(message.text()),
    );
    page.on("request", (request) => {
      if (!request.url().startsWith(url) && !/^(blob|data):/.test(request.url()) && url === PAGE)
        faults.push(request.url());
    });
    t.after(async () => {
      await page.close();
      assert.deepEqual(faults, []);
    });
    await prepare?.(page);
    await page.goto(fragment ? `${url}#${fragment}` : url);
    if (url === PAGE && !allowsErrors) await page.locator("#game").waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textOf = async (page, selector) =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, " ");
export const shows = (page, verdict) => page.locator(`[data-verdict=${verdict}]`).waitFor();

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}
