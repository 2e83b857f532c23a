// The element on other sites' pages, from the classic script.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, CRASH_HASH, enter, sha256, shows, textOf, useChromium } from "./support.mjs";

const open = useChromium();
const SCRIPT = readFileSync(new URL("../../dist/shuffle-verifier.global.js", import.meta.url));
const TAG = '<script src="/verifier.js"></script>';
const DICE = `game="dice" server-seed="def" client-seed="abc" nonce="1"
  server-seed-hash="${sha256("def")}" claimed="43.05"`;
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

/** The routes answer every request, so nothing is fetched. */
function host(t, body, { policy, before } = {}) {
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

test("attributes fill it in, and it leaves the host's address and storage alone", async (t) => {
  const page = await host(t, `${TAG}<shuffle-verifier ${DICE}></shuffle-verifier>`);
  await shows(page, "verified");
  await page.evaluate(() =>
    addEventListener("report", ({ detail }) => {
      window.last = detail;
    }),
  );
  await page.locator("#nonce").fill("2");
  assert.deepEqual(await page.evaluate("[last.verdict, last.result]"), ["mismatch", "13.41"]);
  await enter(page, "nonce", "x");
  assert.equal(await page.evaluate("last"), null);
  await button(page, "中文").click();
  assert.match(await textOf(page, ".error"), /整数/);
  assert.deepEqual(await page.evaluate("[location.hash, localStorage.length, document.cookie]"), [
    "#host-state",
    0,
    "",
  ]);
});

test("a policy sent as a header does not cost it the nonce, nor its styles", async (t) => {
  for (const body of [
    `${TAG}<shuffle-verifier ${DICE}></shuffle-verifier>`,
    `<shuffle-verifier ${DICE}></shuffle-verifier>${TAG}`,
  ]) {
    const page = await host(t, body, { policy: STRICT });
    await shows(page, "verified");
    assert.equal(
      await page.locator(".verdict").evaluate((node) => getComputedStyle(node).display),
      "grid",
    );
  }
});

test("properties set before it is defined are kept", async (t) => {
  const set = `Object.assign(document.querySelector("shuffle-verifier"), {
    game: "mines",
    serverSeed: "def",
    clientSeed: "abc",
    nonce: 0,
    mines: 3,
    claimed: [4, 20, 21],
    lockGame: true,
  })`;
  const page = await host(t, `<shuffle-verifier></shuffle-verifier><script>${set}</script>${TAG}`);
  assert.match(await textOf(page, "[data-check=result]"), /Passed/);
  assert.equal(await page.locator("#game").isDisabled(), true);
  const report = await page.locator("shuffle-verifier").evaluate((element) => {
    element.request = { game: "limbo", serverSeed: "def", clientSeed: "abc", nonce: 1 };
    return element.report;
  });
  assert.equal(report.result, "2.29");
});

test("several share one instance, and survive a second script and a move", async (t) => {
  const before = () => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  };
  const two = `
    <shuffle-verifier ${DICE}></shuffle-verifier>
    <shuffle-verifier ${DICE} result-only></shuffle-verifier>`;
  const page = await host(t, `${TAG}${TAG}${two}<div></div>`, { before });
  await page.locator("[data-verdict=verified]").nth(1).waitFor();
  await page.locator("#nonce").fill("2");
  await page.evaluate(() =>
    document.querySelector("div").append(document.querySelector("shuffle-verifier")),
  );
  assert.equal(await page.locator("div > shuffle-verifier #nonce").inputValue(), "2");
  assert.equal(await page.evaluate("instances"), 1);
});

test("result-only shows no form, and still shows the inputs", async (t) => {
  const page = await host(
    t,
    `${TAG}
    <shuffle-verifier ${DICE} result-only style="--sv-pass: rgb(1, 2, 3)"></shuffle-verifier>`,
  );
  assert.match(
    await textOf(page, ".inputs"),
    /Client seed abc Bet number \(nonce\) 1 .*Check that the client seed and bet number above are yours/,
  );
  assert.equal(await page.locator("form, input, textarea").count(), 0);
  assert.equal(
    await page.locator(".verdict h2").evaluate((node) => getComputedStyle(node).color),
    "rgb(1, 2, 3)",
  );
});

test("under a policy that forbids wasm, it names the directive", async (t) => {
  const page = await host(t, `${TAG}<shuffle-verifier></shuffle-verifier>`, {
    policy: "script-src 'self'",
  });
  assert.match(await textOf(page, ".error"), /'wasm-unsafe-eval' to the script-src/);
});

test("where workers are forbidden, jobs run on the page's own thread", async (t) => {
  const round = `game="crash" game-hash="${sha256(sha256(CRASH_HASH))}" round="1323183"`;
  const page = await host(t, `${TAG}<shuffle-verifier ${round}></shuffle-verifier>`, {
    policy: STRICT,
  });
  await page.getByText(/this is round 1,323,183/).waitFor();
  const counts = await page.evaluate(async () => {
    const verifier = await ShuffleVerifier.load();
    const { matched } = await verifier.scan({
      game: "dice",
      serverSeed: "def",
      clientSeed: "abc",
      from: 0,
      to: 2,
      where: { atLeast: 40 },
    });
    const { summary } = await verifier.audit([
      { name: "", data: "game,server_seed,client_seed,nonce,result\ndice,def,abc,1,43.05" },
    ]);
    return [matched, summary.incomplete];
  });
  assert.deepEqual(counts, [2, 1]);
  assert.equal(page.workers().length, 0);
});
