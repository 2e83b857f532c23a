// The element on other sites' pages, from the classic script.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  CRASH_HASH,
  enter,
  foldedText,
  hostPage,
  SCRIPT,
  sha256,
  shows,
  textOf,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const TAG = '<script src="/verifier.js"></script>';
const DICE = `game="dice" server-seed="def" client-seed="abc" nonce="1"
  server-seed-hash="${sha256("def")}" claimed="43.05"`;
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

const host = (...page) => hostPage(open, ...page);

test("the script is ASCII, so that a host page may be in any encoding", () => {
  assert.equal(
    SCRIPT.findIndex((byte) => byte > 127),
    -1,
  );
});

test("attributes fill it in, and it leaves the host's address and storage alone", async (t) => {
  const page = await host(t, `${TAG}<shuffle-verifier ${DICE}></shuffle-verifier>`);
  await shows(page, "verified");
  await page.evaluate(() =>
    addEventListener("report", ({ detail }) => {
      window.last = detail;
    }),
  );
  await enter(page, "nonce", "2");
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
  await enter(page, "nonce", "2");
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
    await foldedText(page, ".grounds"),
    /Client seed abc Bet number \(nonce\) 1 .*Check that the client seed and bet number above are yours/,
  );
  assert.equal(await page.locator("form, input, textarea").count(), 0);
  assert.equal(
    await page.locator(".verdict h2").evaluate((node) => getComputedStyle(node).color),
    "rgb(1, 2, 3)",
  );
});

test("result-only never asks for anything to be typed", async (t) => {
  const seeds = `server-seed="def" client-seed="abc" nonce="1" server-seed-hash="${sha256("def")}"`;
  const bets = [
    "",
    'game="dice" server-seed="def"',
    'game="dice" nonce="x"',
    `game="dice" ${seeds}`,
    `game="dice" ${seeds} claimed="13.41"`,
    `game="dice" ${seeds} claimed="43.05" paid="2"`,
    `game="mines" ${seeds} mines="3" claimed="10"`,
    `game="blackjack" ${seeds} claimed="7S 4H"`,
    `game="slide" game-hash="${CRASH_HASH}"`,
  ];
  const tags = bets.map((bet) => `<shuffle-verifier ${bet} result-only></shuffle-verifier>`);
  const page = await host(t, TAG + tags.join(""));
  await page.locator("[data-game=slide]").waitFor();
  const texts = await page.locator(".themed").allInnerTexts();
  assert.equal(texts.length, bets.length);
  for (const text of texts)
    assert.doesNotMatch(text, /\b(typ(e|ing)|enter(ed)?|paste|tap|fill|answer)\b/i);
  assert.match(texts[3], /would also need: the result that the casino showed/);
});

test("board-only shows the board, and nothing of the verdict", async (t) => {
  const wrong = DICE.replace("43.05", "99.99");
  const page = await host(t, `${TAG}<shuffle-verifier ${wrong} board-only></shuffle-verifier>`);
  await page.getByRole("img", { name: /The roll is 43\.05/ }).waitFor();
  assert.equal(await page.locator(".verdict, .difference, .inputs, button, form").count(), 0);
  await page.locator("shuffle-verifier").evaluate((element) => {
    element.boardOnly = false;
  });
  await shows(page, "mismatch");
});

test("bad input fires an event with its code and field, and an equal request fires nothing", async (t) => {
  const page = await host(t, `${TAG}<shuffle-verifier></shuffle-verifier>`);
  await page.locator("#nonce").waitFor();
  const events = await page.locator("shuffle-verifier").evaluate(async (element) => {
    const seen = [];
    addEventListener("report", ({ detail }) => seen.push(detail?.verdict ?? null));
    addEventListener("badinput", ({ detail }) => seen.push(`${detail.field} ${detail.code}`));
    const bet = { game: "mines", serverSeed: "def", clientSeed: "abc", nonce: 0 };
    for (const change of [
      { request: { ...bet, params: { mines: 25 } } },
      { request: { params: { mines: "25" }, ...bet } },
      { request: bet },
      { request: { ...bet, seed: 1 } },
      { request: { ...bet, seed: 1 } },
      { request: { ...bet, params: { mines: 3 } }, claimed: [4] },
      { request: { ...bet, params: { mines: 3 } }, claimed: [4] },
      { request: {} },
    ]) {
      Object.assign(element, change);
      await Promise.resolve();
    }
    return seen;
  });
  assert.deepEqual(events, [
    ...[null, "params.mines out_of_range"],
    ...[null, "params.mines missing_field"],
    ...[null, "seed unknown_field"],
    ...["incomplete", null],
  ]);
});

test("it follows the nearest lang, and a language that is added later", async (t) => {
  const page = await host(t, `${TAG}<div lang="fr"><div id="part" lang="zh-CN"></div></div>`);
  await page.locator("#part").evaluate((part, bet) => {
    part.attachShadow({ mode: "open" }).innerHTML = `<shuffle-verifier ${bet}></shuffle-verifier>`;
  }, DICE);
  const says = (title) => page.locator(".verdict h2", { hasText: title }).waitFor();
  await says("验证通过");
  await page.locator("#part").evaluate((part) => part.removeAttribute("lang"));
  await says("Verified");
  await page.evaluate(() =>
    ShuffleVerifier.addLanguage("fr", { verdicts: { titles: { verified: "<b>Vérifié" } } }),
  );
  await says("<b>Vérifié");
  assert.equal(await page.locator(".themed").getAttribute("lang"), "fr");
});

test("describe gives the sentences that the element shows", async (t) => {
  const bet = `${DICE.replace("43.05", "99.99")} direction="above" target="50" amount="1" paid="0"`;
  const page = await host(t, `${TAG}<shuffle-verifier ${bet}></shuffle-verifier>`);
  await shows(page, "mismatch");
  const { headline, lines } = await page
    .locator("shuffle-verifier")
    .evaluate(({ report }) => ShuffleVerifier.describe(report));
  const words = (text) => text.replace(/[\s:]+/g, " ");
  await page
    .locator("details")
    .evaluateAll((all) => all.map((fold) => fold.setAttribute("open", "")));
  const shown = words(await textOf(page, ".bet"));
  assert.ok(lines.length > 15);
  for (const line of [headline, ...lines]) assert.ok(shown.includes(words(line)), line);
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
  await page.locator(".grounds", { hasText: "this is round 1,323,183" }).waitFor();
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

test("reading a removed element's report starts no walk, and its return does", async (t) => {
  const page = await host(t, `${TAG}<shuffle-verifier ${DICE}></shuffle-verifier>`);
  await shows(page, "verified");
  const seen = await page.evaluate(async (gameHash) => {
    const verifier = await ShuffleVerifier.load();
    const { verifyRound } = verifier;
    let walks = 0;
    verifier.verifyRound = (...args) => {
      walks++;
      return verifyRound(...args);
    };
    const drawn = () => new Promise((resolve) => setTimeout(resolve));
    const element = document.querySelector("shuffle-verifier");
    element.remove();
    await drawn();
    element.request = { game: "crash", gameHash, round: 1323185, claimed: "8.65" };
    const { missing } = element.report;
    await drawn();
    const whileRemoved = walks;
    document.body.append(element);
    await drawn();
    return { missing, walks: [whileRemoved, walks] };
  }, CRASH_HASH);
  assert.deepEqual(seen, { missing: ["walk"], walks: [0, 1] });
  await shows(page, "verified");
});
