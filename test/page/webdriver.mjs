// The built page in a browser that Playwright cannot drive, through that browser's own WebDriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CRASH_HASH,
  claimText,
  diceRoll,
  fixture,
  PAGE,
  SEEDS,
  sha256,
  vectors,
  zipFiles,
} from "./support.mjs";

const PATIENCE_MS = 60_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** @param launch gives the driver's command line for a port, and the browser's capabilities */
function useDriver(launch) {
  let driver;
  let address;
  const send = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(address + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  before(async () => {
    const port = await freePort();
    const { command, capabilities } = launch(port);
    // In a process group of its own, so that its browser and display end with it.
    driver = spawn(command[0], command.slice(1), { stdio: "ignore", detached: true });
    address = `http://127.0.0.1:${port}`;
    while (!(await send("GET", "/status").catch(() => false))) {
      assert.equal(driver.exitCode, null, `${command.join(" ")} has ended`);
      await sleep(100);
    }
    const { sessionId } = await send("POST", "/session", {
      capabilities: { alwaysMatch: capabilities },
    });
    address += `/session/${sessionId}`;
    await send("POST", "/timeouts", { implicit: PATIENCE_MS, script: PATIENCE_MS });
  });
  after(() => send("DELETE", "").finally(() => process.kill(-driver.pid)));
  return send;
}

/** Declares the tests that every browser must pass. */
export function testBrowser(launch) {
  const send = useDriver(launch);
  const pathOf = (element) => `/element/${Object.values(element)[0]}`;
  const find = async (value) =>
    pathOf(await send("POST", "/element", { using: "css selector", value }));
  const click = async (selector) => send("POST", `${await find(selector)}/click`, {});
  const textOf = async (selector) => send("GET", `${await find(selector)}/property/textContent`);

  /** Waits until `look`, given the element, gives something. */
  const until = (look) =>
    send("POST", "/execute/async", {
      script: `const done = arguments[0];
        const poll = () => {
          const element = document.querySelector("shuffle-verifier");
          const found = element?.report && !element.report.missing.includes("walk") && (${look})(element);
          found ? done(found) : setTimeout(poll, 20);
        };
        poll();`,
      args: [],
    });

  const inAudit = async (selector) =>
    pathOf(
      await until(
        `() => document.querySelector("shuffle-audit").shadowRoot.querySelector("${selector}")`,
      ),
    );
  const audited = () =>
    until(() => document.querySelector("shuffle-audit").report?.summary.verified);

  async function show(fields) {
    await send("POST", "/url", { url: "about:blank" });
    await send("POST", "/url", { url: `${PAGE}#${new URLSearchParams(fields)}` });
    return until(({ report, shadowRoot }) => {
      const verdict = shadowRoot.querySelector("[data-verdict]")?.dataset.verdict;
      const picture = shadowRoot.querySelector(".board svg");
      const shapes = [...(picture?.querySelectorAll('[fill^="var("]') ?? [])];
      const isThemed = shapes.every((shape) => getComputedStyle(shape).fill !== "rgb(0, 0, 0)");
      const height = picture?.getBoundingClientRect().height;
      return (
        verdict && { verdict, result: report.result, round: report.walk?.round, height, isThemed }
      );
    });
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
        [shown.verdict, shown.result, shown.isThemed],
        [bet.gameHash ? "incomplete" : "verified", result, true],
        game,
      );
      assert.ok(shown.height > 60, game);
    }
  });

  test("a tile is picked on the picture, and the result is confirmed", async () => {
    await show(`game=mines&${SEEDS}&nonce=0&mines=3`);
    const tile = await until(({ shadowRoot }) => {
      const { x, y } = shadowRoot.querySelector('.board [data-tile="7"]').getBoundingClientRect();
      return shadowRoot.elementFromPoint(x + 20, y + 20);
    });
    await send("POST", `${pathOf(tile)}/click`, {});
    const yes = await until(({ shadowRoot }) => shadowRoot.querySelector(".ask button"));
    await send("POST", `${pathOf(yes)}/click`, {});
    const { inputs } = await until(({ report }) => report.verdict === "verified" && report);
    assert.deepEqual([inputs.picks, inputs.source], ["7", "eye"]);
  });

  test("a pair's bets are listed, and Back returns to the bet", async () => {
    await show(`game=dice&${SEEDS}&nonce=900000`);
    await click("nav button:nth-of-type(2)");
    assert.equal(await textOf('[data-nonce="899999"] b'), diceRoll(899_999));
    await send("POST", "/back", {});
    assert.match(await textOf("nav button:first-child[aria-current]"), /One bet/);
  });

  test("a real round is walked", async () => {
    const shown = await show({ game: "crash", gameHash: sha256(sha256(CRASH_HASH)) });
    assert.equal(shown.round, 1_323_183);
  });

  test("a history file is audited", async () => {
    await show({ game: "dice", serverSeed: "def", clientSeed: "abc", nonce: 1 });
    await click("nav button:nth-of-type(3)");
    await send("POST", `${await inAudit("#files")}/value`, {
      text: fixture("histories/clean.csv"),
    });
    assert.equal(await audited(), 60);
  });

  test("packed, stored and nested zip files are audited", async (t) => {
    for (const path of zipFiles(t).paths) {
      await show({ game: "dice", serverSeed: "def", clientSeed: "abc", nonce: 1 });
      await click("nav button:nth-of-type(3)");
      await send("POST", `${await inAudit("#files")}/value`, { text: path });
      assert.equal(await audited(), 5_000);
    }
  });
}
