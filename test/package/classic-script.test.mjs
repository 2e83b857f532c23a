// The manual's plain HTML page.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/lib/run.mjs";
import { consumer, examples, serve, startBrowser } from "./support.mjs";

const SCRIPT = "shuffle-verifier.global.js";
const [html] = examples("The element");
const policy = examples("Content Security Policy")[0].trim();
const site = consumer({
  "index.html": html,
  "themed.html": `<style>${examples("Theming")[0]}</style>${html}`,
  "chinese.html": `<meta charset="windows-1252">${html.replace("game=", 'lang="zh" game=')}`,
});
cpSync(join(site, "node_modules/shuffle-verifier/dist", SCRIPT), join(site, SCRIPT));
const open = await startBrowser();

const verdict = (page) => page.locator("[data-verdict]").getAttribute("data-verdict");
const openUnder = async (t, policy, beforeScripts) =>
  open(
    t,
    `${await serve(t, site, { "content-security-policy": policy })}/index.html`,
    beforeScripts,
  );
const scanSecondNonce = async () => {
  const pair = { game: "dice", serverSeed: "def", clientSeed: "abc" };
  const verifier = await ShuffleVerifier.load();
  return (await verifier.scan({ ...pair, from: 2, to: 2, where: { atLeast: 0 } })).matches[0]
    .result;
};

test("one tag and one element verify a bet, from a file", async (t) => {
  assert.equal(
    await verdict(await open(t, pathToFileURL(join(site, "index.html")).href)),
    "verified",
  );
});

test("the manual's policy is enough, though it hides the nonce attribute", async (t) => {
  const page = await openUnder(t, policy, () => {
    addEventListener("securitypolicyviolation", (event) => console.log(event.violatedDirective));
  });
  assert.equal(await verdict(page), "verified");
  assert.equal(await page.evaluate(scanSecondNonce), "13.41");
  assert.equal(await page.locator("shuffle-verifier").getAttribute("nonce"), "");
  assert.deepEqual(await page.evaluate(() => window.logged), []);
});

test("jobs finish under a policy that forbids workers", async (t) => {
  const page = await openUnder(t, policy.replace("worker-src blob:", "worker-src 'none'"));
  assert.equal(await page.evaluate(scanSecondNonce), "13.41");
});

test("a policy that forbids wasm is named", async (t) => {
  const page = await openUnder(t, policy.replace("'wasm-unsafe-eval'", ""));
  await page.getByText("'wasm-unsafe-eval'").waitFor();
  const code = await page.evaluate(() => ShuffleVerifier.load().catch((error) => error.code));
  assert.equal(code, "wasm_blocked");
});

test("the host's encoding does not garble Chinese", async (t) => {
  const page = await open(t, `${await serve(t, site)}/chinese.html`);
  await verdict(page);
  assert.match(await page.locator("[part=inputs]").innerText(), /客户端种子/);
});

test("the manual's theme applies", async (t) => {
  const page = await open(t, `${await serve(t, site)}/themed.html`);
  const style = (selector, name) =>
    page.locator(selector).evaluate((node, name) => getComputedStyle(node)[name], name);
  assert.equal(await style(".answer", "backgroundColor"), "rgb(255, 253, 245)");
  assert.equal(await style(".answer", "borderRadius"), "4px");
  assert.equal(await style("[part=working]", "display"), "none");
});

test("the host cannot trust an anchor for the user", async (t) => {
  const page = await open(t, `${await serve(t, site)}/index.html`);
  await page.locator("shuffle-verifier").evaluate((element) => {
    element.setAttribute("trust-anchor", "");
    element.trustAnchor = true;
    element.request = {
      game: "crash",
      gameHash: "2f824ebb9548a4d24d042ecab390acd1dc931048f696dc03c738937852825ac0",
      round: 2,
      anchor: {
        round: 1,
        hash: "20f42ccc46fed8e005767f85eb4bd5d42d3bd2a72b01ae77dcc7071bec280265",
      },
      claimed: "8.65",
      trustAnchor: true,
    };
  });
  const walked = await page.waitForFunction(() => {
    const { report } = document.querySelector("shuffle-verifier");
    return report?.walk && report;
  });
  const { verdict, missing } = await walked.jsonValue();
  assert.deepEqual([verdict, missing], ["incomplete", ["trust_anchor"]]);
});

test("the manual lists every CSS property", () => {
  const properties = (path) => new Set(readFileSync(path, "utf8").match(/--sv-[a-z][a-z-]*/g));
  assert.deepEqual(properties(join(root, "docs/embedding.md")), properties(join(site, SCRIPT)));
});
