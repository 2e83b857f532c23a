// How much the page shows, and where, on a screen of 360 × 640.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verifier } from "../node/support.mjs";
import {
  button,
  DICE,
  diceRoll,
  enter,
  hostPage,
  isInView,
  offeredGames,
  SEEDS,
  sha256,
  shows,
  tap,
  tapInForm,
  textOf,
  unfold,
  useChromium,
} from "./support.mjs";

const open = useChromium();
const GAMES = ["shuffle", "stake"].flatMap((operator) => verifier.games({ operator }));
const size = (page) =>
  page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
const go = (page, fields) =>
  page.evaluate((fragment) => location.assign(`#${fragment}`), `${new URLSearchParams(fields)}`);

/** Runs in the page. */
function wordsOnScreen() {
  const textsIn = (parent) =>
    [...parent.querySelectorAll("*")].flatMap((node) => {
      const { top, width } = node.getBoundingClientRect();
      const own = [...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
      const isSeen = node.checkVisibility() && top < innerHeight && width > 1;
      const texts = isSeen ? [node.placeholder, ...own.map(({ data }) => data)] : [];
      return [...texts, ...(node.shadowRoot ? textsIn(node.shadowRoot) : [])];
    });
  return textsIn(document.body).join(" ").split(/\s+/).filter(Boolean);
}

test("the first screen has few words, the paste box and the first field", async (t) => {
  const page = await open(t);
  const words = await page.evaluate(wordsOnScreen);
  t.diagnostic(`${words.length} words`);
  assert.ok(words.length > 20 && words.length <= 60, words.join(" "));
  assert.ok((await isInView(page, "#paste")) && (await isInView(page, "#serverSeed")));
});

test("all of a casino's games fit one screen of the chooser", async (t) => {
  const page = await open(t);
  await tap(page, "Stake");
  await offeredGames(page);
  assert.ok((await page.locator(".games").boundingBox()).height < 600);
});

test("in every game, the question and then the verdict share a screen with the picture", async (t) => {
  const page = await open(t);
  let tallest = 0;
  for (const { id, example } of GAMES) {
    const { claimed: _, ...unanswered } = example;
    await go(page, unanswered);
    await page.locator(`.board[data-game="${id}"] .ask`).waitFor();
    await page.locator(".job").waitFor({ state: "detached" });
    assert.ok((await isInView(page, ".ask")) && (await isInView(page, ".board > .picture")), id);
    await go(page, example);
    await page.locator(".ask, .job").first().waitFor({ state: "detached" });
    assert.ok(
      (await isInView(page, ".verdict h2")) && (await isInView(page, ".board > .picture")),
      id,
    );
    const [width, height] = await size(page);
    assert.equal(width, 360, id);
    // A round of a chain that we do not know waits for its anchor, in the open form.
    if ((await page.locator("#anchorHash:visible").count()) > 0) continue;
    tallest = Math.max(tallest, height);
    assert.ok(height <= 1500, `${id}: ${height}`);
  }
  t.diagnostic(`the tallest is ${tallest} px`);
});

test("a mismatch is at most 2,000 px tall", async (t) => {
  for (const bet of [
    "mines&mines=3&claimed=1+2+3&picks=1&amount=1&paid=0",
    "tower&difficulty=easy&claimed=not:0",
  ]) {
    const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`);
    await page.locator(".dispute").waitFor();
    const [, height] = await size(page);
    t.diagnostic(`${height} px`);
    assert.ok(height <= 2000, `${bet}: ${height}`);
  }
});

test("a slip is one line and a button, with the way to say that it is none", async (t) => {
  const page = await open(t, `game=dice&${SEEDS}&nonce=138&claimed=${diceRoll(137)}`);
  assert.equal(
    await textOf(page, ".verdict"),
    "? Did you mean bet 137? Correct it No, the casino shows these values",
  );
  await page.getByText("No, the casino shows").tap();
  assert.match(await textOf(page, ".verdict"), /skipping a number.*it is serious/);
  await tap(page, "Correct it");
  await shows(page, "verified");
});

test("Enter leads from box to box, and a complete form folds into its summary", async (t) => {
  const page = await open(t);
  await page.locator("#serverSeed").tap();
  for (const text of ["def", "abc"]) {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.type("13");
  assert.ok(await page.locator("#nonce").isVisible());
  await page.keyboard.press("Enter");
  assert.equal(await textOf(page, ".inputs"), "Shuffle Dice · bet 13 Client seed abc Edit");
  assert.ok(await isInView(page, ".ask"));
});

test("a seed is said to match its hash before the rest is known", async (t) => {
  const page = await open(t);
  await enter(page, "serverSeed", "def");
  await enter(page, "serverSeedHash", sha256("def"));
  assert.match(await textOf(page, ".match"), /matches this hash/);
  await enter(page, "serverSeedHash", sha256("other"));
  assert.match(await textOf(page, ".match"), /does not have this hash/);
});

test("a hash that alone is missing is asked for in the answer", async (t) => {
  for (const [seed, verdict] of [
    ["def", "verified"],
    ["other", "commitment_failed"],
  ]) {
    const page = await open(t, "game=dice&serverSeed=def&clientSeed=abc&nonce=1&claimed=43.05");
    assert.match(await textOf(page, ".verdict h2"), /The result agrees/);
    await page.locator("#asked-serverSeedHash").pressSequentially(sha256(seed));
    await page.keyboard.press("Enter");
    await shows(page, verdict);
  }
});

test("a double tap on Yes picks no tile", async (t) => {
  const page = await open(t, `game=mines&${SEEDS}&nonce=0&mines=3`, { isHasty: true });
  const { x, y } = await button(page, "Yes").boundingBox();
  await page.mouse.dblclick(x + 30, y + 4, { delay: 60 });
  await shows(page, "verified");
  assert.equal(await page.locator("#picks").inputValue(), "");
});

test("a stake of 1,000 is a thousand, and an eleventh pick is not taken", async (t) => {
  const page = await open(t, `game=baccarat&${SEEDS}&nonce=1`);
  await page.getByText("Your stakes").tap();
  await page.locator(".board").getByLabel("Banker").pressSequentially("1,000");
  assert.equal(await page.locator("#bets").inputValue(), "banker:1000");
  const keno = await open(t, `game=keno&${SEEDS}&nonce=1&risk=low&picks=1+2+3+4+5+6+7+8+9+10`);
  await keno.getByRole("button", { name: /^12\b/ }).tap({ force: true });
  assert.equal(await keno.locator(".board .picked").count(), 10);
});

test("small chips and Plinko's highest prize can be read", async (t) => {
  for (const [bet, selector] of [
    ["roulette&bets=17:0.00000125", ".chip text"],
    ["plinko&rows=16&risk=high", ".slot text"],
  ]) {
    const page = await open(t, `game=${bet}&${SEEDS}&nonce=1`);
    const text = page.locator(`.board ${selector}`).first();
    assert.ok(Number(await text.getAttribute("font-size")) >= 10, bet);
  }
});

test("the working goes on from a number to its card, and has a command for the hash", async (t) => {
  const page = await open(t, `game=blackjack&${SEEDS}&nonce=1`);
  await page.getByText("The working").tap();
  await page.locator(".draws").waitFor();
  const text = (await textOf(page, ".working")).replaceAll("\ufe0e", "");
  assert.match(
    text,
    /22 → 7♠.*in the order 2♦ 2♥ 2♠ 2♣ 3♦ … A♣.*printf 'def' \| openssl dgst -sha256 /,
  );
});

test("a report can be shared where the system can, and copied everywhere", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files }) =>
        Object.assign(window, { shared: await files[0].text() });
    });
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await open(t, `${DICE}&claimed=43.05`, { prepare, permissions });
  await tap(page, "Share");
  await page.waitForFunction(() => window.shared?.includes("Dice: Verified"));
  await tap(page, "Copy as text");
  await page.getByText("✓ Copied").waitFor();
  assert.match(
    await page.evaluate("navigator.clipboard.readText()"),
    /^Verified\n.*Client seed: abc/s,
  );
});

const embed = (t, attributes, options) =>
  hostPage(
    open,
    t,
    `<script src="/verifier.js"></script><shuffle-verifier ${attributes}></shuffle-verifier>`,
    options,
  );

test("an embed can limit its games", async (t) => {
  const page = await embed(t, 'games="mines plinko later" operators="shuffle stake"');
  assert.deepEqual(await offeredGames(page), ["plinko", "mines"]);
  await tap(page, "Stake");
  assert.deepEqual(await offeredGames(page), ["stake/plinko", "stake/mines"]);
  const refused = await embed(t, `games="mines" link="${DICE}"`);
  await refused.getByText("is not a game that can be used here").waitFor();
});

test("a locked game keeps the casino switch", async (t) => {
  const page = await embed(t, `lock-game operators="shuffle stake" link="${DICE}"`);
  await tapInForm(page, "Stake");
  assert.equal(await page.locator("shuffle-verifier").evaluate(({ game }) => game), "stake/dice");
  assert.ok(await page.locator("#game").isDisabled());
});

test("an embed can leave out Save, Print and the language switch, and colour tiles and boxes", async (t) => {
  const link = `link="game=mines&${SEEDS}&nonce=0&mines=3"`;
  const count = (page) => page.getByRole("button", { name: /^(Save report|Print|中文)$/ }).count();
  const whole = await embed(t, link);
  await unfold(whole);
  assert.equal(await count(whole), 3);
  const colours = "--sv-tile: rgb(1, 2, 3); --sv-input: rgb(4, 5, 6)";
  const page = await embed(t, `${link} omit="save print language" style="${colours}"`);
  await unfold(page);
  assert.equal(await count(page), 0);
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((node, name) => getComputedStyle(node)[name], name);
  assert.equal(await style(".board .gem > rect", "fill"), "rgb(1, 2, 3)");
  assert.equal(await style("#nonce", "backgroundColor"), "rgb(4, 5, 6)");
});

test("under Trusted Types it needs one policy, also to print and to walk", async (t) => {
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html";
  const { example } = GAMES.find(({ id }) => id === "crash");
  const page = await embed(t, `link="${new URLSearchParams(example)}"`, { policy });
  await shows(page, "verified");
  await tap(page, "Print");
  assert.match(await page.frameLocator("iframe").locator("h1").textContent(), /Verified/);
});
