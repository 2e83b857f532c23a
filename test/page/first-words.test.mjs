// The page is of use while the rest of it is still on its way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { ROUND, sha256 } from "../node/support.mjs";

const PARTS = readFileSync(join(root, "www/dist/index.html"), "utf8").split(/(?=<script>)/);
const browser = await launchChromium();
after(() => browser.close());

/** Opens the page with only its words sent. Each call of `sendMore` adds a script. */
async function openSlowly(t, fragment = "") {
  const [words, guard, ...scripts] = PARTS;
  const requests = [];
  const server = createServer((_, response) => {
    requests.push(response);
    response.writeHead(200, { "content-type": "text/html" }).write(words + guard);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  t.after(() => page.close().then(() => server.close().closeAllConnections()));
  await page.goto(`http://127.0.0.1:${server.address().port}/#${fragment}`, {
    waitUntil: "commit",
  });
  const sendMore = () => requests[0][scripts.length > 1 ? "write" : "end"](scripts.shift());
  return { page, sendMore, cutOff: () => requests[0].end(), requests };
}

test("a paste into the first words is judged before the whole module has come", async (t) => {
  const { page, sendMore, requests } = await openSlowly(t);
  await page
    .getByLabel(/Paste your bet here/)
    .fill(
      `Dice\nServer seed: def\nServer seed hash: ${sha256("def")}\nClient seed: abc\nNonce: 1\nResult: 43.05`,
    );
  sendMore();
  await page.locator("[data-verdict=verified]").waitFor();
  assert.equal(await page.locator("#first-words").count(), 0);
  assert.equal(requests.length, 1);
});

const CRASH = `game=crash&gameHash=${ROUND.gameHash}&round=${ROUND.round}&claimed=8.65`;

test("a walk waits for the rest of the page", async (t) => {
  const { page, sendMore } = await openSlowly(t, CRASH);
  sendMore();
  await page.getByRole("button", { name: "Cancel" }).waitFor();
  sendMore();
  await page.locator("[data-verdict=verified]").waitFor();
});

test("a page that was cut off says so when it needs the rest", async (t) => {
  const { page, sendMore, cutOff } = await openSlowly(t, CRASH);
  sendMore();
  cutOff();
  await page
    .getByText(/could not be loaded/)
    .first()
    .waitFor();
});
