// Fills in each game's form with a reference vector, and reads the result back off the drawing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chooseGame,
  claimText,
  enter,
  foldedText,
  offeredGames,
  sha256,
  shows,
  tapInForm,
  textOf,
  useChromium,
  vectors,
} from "./support.mjs";

const open = useChromium();
const all = (page, selector, read = (nodes) => nodes.map((node) => node.textContent.trim())) =>
  page.locator(`.board ${selector}`).evaluateAll(read);
const numbers = async (page, selector) => (await all(page, selector)).map(Number);
const cards = (page, selector) =>
  all(page, `${selector} [data-card]`, (nodes) => nodes.map((node) => node.dataset.card));
const rising = (list) => [...list].sort((a, b) => a - b);
const multiplier = async (page, result) =>
  assert.equal((await all(page, ".multiplier")).join().replaceAll(",", ""), `${result}×`);
const row = async (page, result) => assert.deepEqual(await cards(page, ".picture"), result);
const EUROPEAN =
  "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 " +
  "5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26";

const DRAWN = {
  dice: async (page, result) => assert.deepEqual(await all(page, ".roll"), [result]),
  limbo: multiplier,
  crash: multiplier,
  slide: multiplier,
  hilo: async (page, result, { cards }) => row(page, result.slice(0, cards ?? 1)),
  blitz: row,
  async plinko(page, result) {
    const xs = await all(page, ".hit", (pegs) => pegs.map((peg) => Number(peg.getAttribute("cx"))));
    assert.deepEqual(
      xs.slice(1).map((x, row) => Number(x > xs[row])),
      result.slice(0, -1),
    );
    assert.deepEqual(await numbers(page, ".slot.chosen"), [result.filter(Boolean).length]);
  },
  keno: async (page, result) => assert.deepEqual(await numbers(page, ".drawn"), rising(result)),
  mines: async (page, result) => assert.deepEqual(await numbers(page, ".mine"), rising(result)),
  async roulette(page, result) {
    assert.deepEqual(await numbers(page, '.segment[transform="rotate(0)"]'), [result]);
    assert.equal((await all(page, ".segment[transform]")).join(" "), EUROPEAN);
    // From the zero on, the colours alternate, red first.
    const colours = await all(page, ".segment > path", (paths) =>
      paths.map((path) => {
        const [red, green] = getComputedStyle(path).fill.match(/\d+/g).map(Number);
        return red > 150 ? "red" : green > 100 ? "green" : "black";
      }),
    );
    assert.deepEqual(colours, ["green", ...Array(18).fill(["red", "black"]).flat()]);
  },
  wheel: async (page, result) =>
    assert.deepEqual(await numbers(page, '.segment[transform="rotate(0)"]'), [result]),
  async blackjack(page, result) {
    assert.deepEqual(await cards(page, ".stream"), result);
    assert.deepEqual(await cards(page, ".hand:first-child"), [result[0], result[2]]);
  },
  async baccarat(page, { player, banker, winner }) {
    assert.deepEqual(
      [await cards(page, ".hand:first-child"), await cards(page, ".hand:last-child")],
      [player, banker],
    );
    assert.match(await textOf(page, "figcaption"), new RegExp(`${winner}( wins)?\\.$`, "i"));
  },
  coinflip: async (page, result) =>
    assert.deepEqual(
      await all(page, ".coin", (coins) => coins.map((coin) => coin.classList[1])),
      result,
    ),
  tower: async (page, result) =>
    assert.deepEqual(
      await all(page, ".key", (keys) => {
        const tops = keys.map((key) => key.firstChild.getBoundingClientRect().top);
        const rows = [...new Set(tops)].sort((a, b) => b - a);
        return rows.map((top) =>
          keys.filter((_, at) => tops[at] === top).map((key) => Number(key.textContent)),
        );
      }),
      result,
    ),
  chicken: async (page, result) => assert.equal((await all(page, ".tile.safe")).length, result),
  async "floor-is-lava"(page, result, { difficulty }) {
    const drops = { easy: 7, medium: 11, hard: 23, toxic: 48 }[difficulty];
    for (const [level, tiles] of result.entries()) {
      await page.getByRole("group", { name: "Level" }).getByRole("button").nth(level).click();
      assert.deepEqual(await numbers(page, "svg > .dropsNow"), rising(tiles.slice(0, drops)));
    }
  },
};

for (const [game, checkDrawing] of Object.entries(DRAWN)) {
  test(`${game}: the form, the drawing and the example`, async (t) => {
    const { bet, result } = vectors("reference").findLast(({ bet }) => bet.game === game);
    const { params = {}, game: _, ...source } = bet;
    const page = await open(t);
    await chooseGame(page, game);
    for (const [name, value] of Object.entries({ ...source, ...params }))
      await enter(page, name, String(value));
    await checkDrawing(page, result, params);
    await enter(page, "claimed", claimText(result));
    assert.match(await textOf(page, "[data-check=result]"), /Result: Passed/);
    if (bet.serverSeed) {
      await shows(page, "incomplete");
      await enter(page, "serverSeedHash", sha256(bet.serverSeed));
      await shows(page, "verified");
    }

    await tapInForm(page, "Try an example");
    await shows(page, game === "slide" ? "incomplete" : "verified");
    const isAssumed = ["crash", "slide", "floor-is-lava"].includes(game);
    if (isAssumed) assert.match(await foldedText(page, ".grounds"), /rule assumed.*Assumed rule:/);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  });
}

test("every game on offer is tested above", async (t) => {
  const page = await open(t);
  const offered = await offeredGames(page);
  assert.equal(offered.length, 17);
  assert.deepEqual(offered.sort(), Object.keys(DRAWN).sort());
});
