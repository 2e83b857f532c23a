// The built page in Chromium as on a small phone, from file://. A console error or a request fails the test.
import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.mjs";
import { zip } from "../zip.mjs";

export const PAGE = new URL("../../www/dist/index.html", import.meta.url).href;
export const fixture = (path) => new URL(`../../fixtures/${path}`, import.meta.url).pathname;
export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
export const SEEDS = `serverSeed=def&clientSeed=abc&serverSeedHash=${sha256("def")}`;
export const DICE = `game=dice&${SEEDS}&nonce=1`;
export const CRASH_HASH = "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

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

/** Tests tap faster than people do, and the page would take two such taps for a double one. */
function spaceOutClicks() {
  let count = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: 1000 * ++count });
  addEventListener("click", stamp, { capture: true });
}

/** Gives a function that opens a page for one test. */
export function useChromium() {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser?.close());
  return async (
    t,
    fragment = "",
    { url = PAGE, prepare, allowsErrors, isHasty, ...options } = {},
  ) => {
    const page = await browser.newPage({ ...PHONE, ...options });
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
    if (!isHasty) await page.addInitScript(spaceOutClicks);
    await prepare?.(page);
    await page.goto(fragment ? `${url}#${fragment}` : url);
    if (url === PAGE && !allowsErrors)
      await page.locator("nav button:last-child:enabled").waitFor();
    return page;
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const textOf = async (page, selector) =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, " ");
export const shows = (page, verdict) => page.locator(`[data-verdict=${verdict}]`).waitFor();

export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, name).first().click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

/** Taps the one visible button with this name. */
export const tap = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" }).tap();

/** Opens the form, if it has folded into its summary. */
export async function unfold(page) {
  await page.locator(".entry").first().waitFor({ state: "attached" });
  const edit = page.locator(".inputs > button:visible");
  if ((await edit.count()) > 0) await edit.first().click();
}

/** Taps a button of the form. */
export async function tapInForm(page, name) {
  await unfold(page);
  await tap(page, name);
}

/** The text of something that is a tap away. */
export async function foldedText(page, selector) {
  await page
    .locator(selector)
    .first()
    .evaluate((node) => node.closest("details").setAttribute("open", ""));
  return textOf(page, selector);
}

/** Fills in a field and finishes it, as the keyboard's Enter does. */
export async function enter(page, id, text) {
  const field = page.locator(`#${id}`);
  if (await field.evaluate((node) => Boolean(node.closest("form[hidden]")))) await unfold(page);
  const tag = await field.evaluate((node) => {
    node.closest("details")?.setAttribute("open", "");
    return node.localName;
  });
  if (tag === "select") return field.selectOption(text);
  await field.fill(text);
  return field.press("Enter");
}

/** Pastes as a browser does: with an event that the box may cancel. */
export const paste = (page, text, id = "paste") =>
  page.locator(`#${id}`).evaluate((box, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

export async function offeredGames(page, id = "game") {
  if (id === "game") await unfold(page);
  if ((await page.locator(`#${id}`).getAttribute("aria-expanded")) === "false")
    await page.locator(`#${id}`).tap();
  return page
    .locator(".games > button:visible")
    .evaluateAll((all) => all.map((one) => one.dataset.game));
}

export async function chooseGame(page, game, id = "game") {
  await offeredGames(page, id);
  await page.locator(`.games > [data-game="${game}"]:visible`).tap();
}

/** Whether all of an element is on the screen, and the top of it is not under anything. */
export const isInView = (page, selector) =>
  page
    .locator(`${selector} >> visible=true`)
    .first()
    .evaluate((node) => {
      const { top, bottom, left, width } = node.getBoundingClientRect();
      const onTop = node.getRootNode().elementFromPoint(left + width / 2, top + 3);
      return top >= 0 && bottom <= innerHeight && node.contains(onTop);
    });

/** The roll of Dice on Shuffle's example seeds, from Node's own HMAC. */
export function diceRoll(nonce) {
  const word = createHmac("sha256", "def").update(`abc:${nonce}:0`).digest().readUInt32BE();
  return (Math.floor((word / 2 ** 32) * 10_001) / 100).toFixed(2);
}

export const SCRIPT = readFileSync(
  new URL("../../dist/shuffle-verifier.global.js", import.meta.url),
);

/** Opens another site's page. The routes answer every request, so nothing is fetched. */
export function hostPage(open, t, body, { policy, before } = {}) {
  const prepare = async (page) => {
    if (before) await page.addInitScript(before);
    await page.route("**/*", (route) =>
      route.request().url().endsWith(".js")
        ? route.fulfill({ contentType: "text/javascript", body: SCRIPT })
        : route.fulfill({
            contentType: "text/html",
            headers: policy ? { "content-security-policy": policy } : {},
            body: `<!doctype html><body>${body}`,
          }),
    );
  };
  return open(t, "host-state", {
    url: "http://localhost/",
    prepare,
    allowsErrors: Boolean(policy),
  });
}

/** Zip files of 5,000 honest bets each, which a browser unpacks in many pieces. One is in another. */
export function zipFiles(t) {
  const folder = mkdtempSync(join(tmpdir(), "zips-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const history = (part) => {
    const nonces = Array.from({ length: 5_000 }, (_, index) => part * 5_000 + index);
    const rows = nonces.map((nonce) => `dice,def,${sha256("def")},abc,${nonce},${diceRoll(nonce)}`);
    return ["game,server_seed,server_seed_hash,client_seed,nonce,result", ...rows].join("\n");
  };
  const histories = [0, 1, 2].map(history);
  const zips = [
    zip({ "packed.csv": histories[0] }),
    zip({ "stored.csv": histories[1] }, { isStored: true }),
    zip({ "inner.zip": zip({ "nested.csv": histories[2] }, { isStored: true }) }),
  ];
  const paths = zips.map((bytes, index) => {
    const path = join(folder, `${index}.zip`);
    writeFileSync(path, bytes);
    return path;
  });
  return { paths, hashes: histories.map(sha256) };
}
