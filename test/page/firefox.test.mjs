// All games on the built page in Firefox. It uses geckodriver, because Playwright can drive only
// its own build of Firefox.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { findFirefox } from "../../scripts/lib/browsers.mjs";
import { CRASH_HASH, claimText, fixture, PAGE, sha256, vectors } from "./support.mjs";

let driver;
let address;

async function send(method, path, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(address + path, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (value?.error) throw new Error(value.message);
  return value;
}

before(async () => {
  const { firefox, geckodriver } = findFirefox();
  driver = spawn(geckodriver, ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const line of createInterface(driver.stdout)) {
    address = line.match(/Listening on (\S+)/)?.[1].replace(/^/, "http://");
    if (address) break;
  }
  driver.stdout.resume();
  const alwaysMatch = { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } };
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch } });
  address += `/session/${sessionId}`;
});

after(async () => {
  await send("DELETE", "").finally(() => driver.kill());
});

/** Opens a link, and gives what the page shows once it has a report with a commitment checked. */
async function show(fields) {
  await send("POST", "/url", { url: "about:blank" });
  await send("POST", "/url", { url: `${PAGE}#${new URLSearchParams(fields)}` });
  const script = `const done = arguments[0];
    const look = () => {
      const { report, shadowRoot } = document.querySelector("shuffle-verifier") ?? {};
      const verdict = shadowRoot?.querySelector("[data-verdict]")?.dataset.verdict;
      if (!verdict || report.missing.includes("walk")) return setTimeout(look, 20);
      const height = shadowRoot.querySelector(".board").offsetHeight;
      done({ verdict, result: report.result, round: report.walk?.round, height });
    };
    look();`;
  return send("POST", "/execute/async", { script, args: [] });
}

test("every game is drawn from a reference vector", async () => {
  const games = new Map(vectors("reference").map((vector) => [vector.bet.game, vector]));
  assert.equal(games.size, 17);
  for (const [game, vector] of games) {
    const { result } = vector;
    const { params, ...bet } = vector.bet;
    // A made-up round is its own chain, with the hash before it as the anchor.
    const commitment = bet.gameHash
      ? { round: 1, anchorHash: sha256(bet.gameHash) }
      : { serverSeedHash: sha256(bet.serverSeed) };
    const shown = await show({ ...bet, ...params, ...commitment, claimed: claimText(result) });
    assert.deepEqual(
      [shown.verdict, shown.result],
      [bet.gameHash ? "incomplete" : "verified", result],
      game,
    );
    assert.ok(shown.height > 150, game);
  }
});

test("a real round is walked", async () => {
  const shown = await show({ game: "crash", gameHash: sha256(sha256(CRASH_HASH)) });
  assert.equal(shown.round, 1_323_183);
});

test("a history file is audited", async () => {
  await show({ game: "dice", serverSeed: "def", clientSeed: "abc", nonce: 1 });
  await send("POST", "/timeouts", { implicit: 30_000 });
  const find = async (value) => {
    const element = await send("POST", "/element", { using: "css selector", value });
    return `/element/${Object.values(element)[0]}`;
  };
  await send("POST", `${await find("nav button:nth-of-type(2)")}/click`, {});
  await send("POST", `${await find("#files")}/value`, { text: fixture("histories/clean.csv") });
  assert.equal(await send("GET", `${await find("[data-count=verified] dd")}/text`), "60");
});
