// "No" is as safe as "Yes": a false value never ends green, and a true one never ends red.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verifier } from "../node/support.mjs";
import { button, foldedText, SEEDS, shows, tap, textOf, useChromium } from "./support.mjs";

const open = useChromium();
const bet = (game) => `game=${game}&${SEEDS}&nonce=1`;

/** Runs in the page. Enters every answer at every place, and gives what each came to. */
async function tryEveryCorrection(element, link) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const drawn = () => new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
  const press = (control) => {
    control.click();
    return drawn();
  };
  const named = (name) => all("button").find((each) => each.textContent.trim() === name);
  const answers = () => all(".piece-question button:not(.quiet)");
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent.trim();
  const outcomes = [];
  const begin = async (page) => {
    element.link = link;
    await drawn();
    await press(named("No"));
    if (page) await press(all(".pagers [role=group]:last-child button")[page]);
  };
  const end = async (what, isTrue) => {
    await press(named("Done"));
    const tone = all(".answer")[0].classList[1];
    const result = element.report?.checks.result;
    outcomes.push({ what, isTrue, tone, result, offersYes: Boolean(named("Yes")) });
  };

  await begin();
  const [spots, pieces] = [all(".spot").length, all(".piece:not(.add)").length];
  const pages = Math.max(1, Math.min(2, all(".pagers [role=group]:last-child button").length));
  if (all("#board-claimed").length > 0) {
    const { result } = element.report;
    const step = String(result).includes(".") ? 0.01 : 1;
    for (const value of [result, (Number(result) + step).toFixed(step === 1 ? 0 : 2)]) {
      await begin();
      Object.assign(all("#board-claimed")[0], { value }).dispatchEvent(new Event("input"));
      await drawn();
      await end(value, value === result);
    }
  }
  const prizes = () => all(".board button.chip:has(.swatch)");
  for (const index of prizes().keys()) {
    await begin();
    const what = nameOf(prizes()[index]);
    const isTrue = all("figcaption")[0].textContent.includes(`on ${what}`);
    await press(prizes()[index]);
    await end(what, isTrue);
  }
  for (let place = 0; place < spots * pages; place++) {
    for (let index = 0, count = 1; index < count; index++) {
      await begin(Math.floor(place / spots));
      const spot = all(".spot")[place % spots];
      const state = nameOf(spot).split(", ").at(-1);
      await press(spot);
      count = answers().length;
      const said = nameOf(answers()[index]);
      const isTrue = said === state || said.endsWith(` ${state}`) || said.endsWith(` ${state}ly`);
      await press(answers()[index]);
      await end(
        `${place}: ${said} for ${state}`,
        isTrue && !(said.startsWith("no") && said !== state),
      );
    }
  }
  for (let place = 0; place < pieces; place++) {
    for (const isTrue of [true, false]) {
      await begin();
      const piece = all(".piece:not(.add)")[place];
      const state = nameOf(piece).split(": ").at(-1);
      await press(piece);
      // A card's first word is its rank. Some games cannot tell suits apart.
      const isOther = (answer) => nameOf(answer).split(" ")[0] !== state.split(" ")[0];
      const [typed] = all(".piece-question input");
      if (typed) typed.value = (Number.parseFloat(state) + (isTrue ? 0 : 0.01)).toFixed(2);
      await press(
        answers().find((answer) => typed ?? (isTrue ? nameOf(answer) === state : isOther(answer))),
      );
      await end(`piece ${place}`, isTrue);
    }
  }
  return outcomes;
}

for (const operator of ["shuffle", "stake"]) {
  for (const { id, example } of verifier.games({ operator })) {
    test(`${id}: each correction is judged as what it is`, async (t) => {
      const { claimed: _, ...fields } = example;
      const page = await open(t);
      const outcomes = await page
        .locator("shuffle-verifier")
        .evaluate(tryEveryCorrection, `${new URLSearchParams(fields)}`);
      const [truths, lies] = [true, false].map((kind) =>
        outcomes.filter(({ isTrue }) => isTrue === kind),
      );
      assert.ok(truths.length > 0 && lies.length > 0);
      assert.deepEqual(
        lies.filter(
          ({ tone, result, offersYes }) => tone === "pass" || result === "pass" || offersYes,
        ),
        [],
      );
      assert.deepEqual(
        truths.filter(({ tone, result }) =>
          [tone, result].some((check) => check === "fail" || check === "inconclusive"),
        ),
        [],
      );
    });
  }
}

async function tapAll(page, ...names) {
  for (const name of names) await tap(page, name);
}

test("Chicken keeps a car when an earlier lane is marked as crossed", async (t) => {
  const page = await open(t, bet("chicken&difficulty=medium"));
  await tapAll(
    page,
    "No",
    /^Lane 3,/,
    "The first car",
    /^Lane 2,/,
    "I crossed it safely",
    /^Lane 4,/,
  );
  assert.equal(
    await page.locator(".piece-question .chip").allInnerTexts().then(String),
    "Remove my mark",
  );
  await tapAll(page, "Cancel", "Done");
  await shows(page, "mismatch");
  await tapAll(
    page,
    "Change what I saw",
    /^Lane 3,/,
    "Remove my mark",
    /^Lane 4,/,
    "The first car",
    "Done",
  );
  await shows(page, "verified");
});

test("a tile that is said to drop a round late is a difference", async (t) => {
  const page = await open(t, bet("floor-is-lava&difficulty=medium"));
  await tapAll(page, "No", /^Tile 4,/, "standing");
  await page.getByRole("group", { name: "Round" }).getByRole("button", { name: "2" }).tap();
  await tapAll(page, /^Tile 4,/, "turns to lava", "Done");
  assert.equal(await page.locator("#claimed").inputValue(), "rounds: not:4 / 4");
  await shows(page, "inconclusive");
});

test("Blackjack's hands are corrected in place, and swapped ones do not pass", async (t) => {
  const page = await open(t, bet("blackjack"));
  await tapAll(page, "No", "You, one more", "K of diamonds");
  assert.equal(await page.locator(".verdict, .error").count(), 0);
  await tap(page, "Done");
  await shows(page, "verified");

  const swapped = await open(t, bet("blackjack"));
  await tapAll(swapped, "No", /^You, number 1/, "10 of spades", /^You, number 2/, "9 of hearts");
  await tapAll(
    swapped,
    /^Dealer, number 1/,
    "7 of spades",
    /^Dealer, number 2/,
    "4 of hearts",
    "Done",
  );
  await shows(swapped, "inconclusive");
});

test("a dealer who is shown to stand short does not pass", async (t) => {
  // At Stake the dealer has 4 and 9 here, and must draw.
  const page = await open(t, bet("stake/blackjack&actions=stand"));
  await tapAll(page, "No", /^Dealer, number 3/, "It was not there", "Done");
  await shows(page, "inconclusive");
  assert.equal(await button(page, "Yes").count(), 0);
});

test("Yes is withdrawn by a move, and by a round that it did not cover", async (t) => {
  const page = await open(t, bet("mines&mines=3"));
  await tapAll(page, "Yes", /^Tile 0,/);
  await shows(page, "incomplete");
  const lava = await open(t, bet("floor-is-lava&difficulty=medium"));
  await tap(lava, "Yes");
  await lava.getByRole("group", { name: "Round" }).getByRole("button", { name: "2" }).tap();
  await shows(lava, "incomplete");
});

test("Lava's picks go on to the next round by themselves", async (t) => {
  const page = await open(t, bet("floor-is-lava&difficulty=medium"));
  await tapAll(page, /^Tile 0,/, /^Tile 1,/);
  assert.equal(await page.locator("#picks").inputValue(), "0 1");
  assert.match(await textOf(page, "figcaption"), /^Level 1, round 2/);
});

for (const game of ["blackjack", "stake/blackjack&dealOrder=alternate"]) {
  test(`${game}: a doubled stake is asked about, and the answer decides the payout`, async (t) => {
    const page = await open(
      t,
      bet(`${game}&actions=double&claimed=7S+4H+KD/10S+9H&amount=10&paid=20`),
    );
    assert.match(await textOf(page, ".question"), /Is 10 your first bet, or all that you staked/);
    await tap(page, "The total");
    assert.match(await textOf(page, "[data-check=payout]"), /Passed/);
    await tap(page, "My first bet");
    assert.match(await foldedText(page, ".payout"), /Due 40/);
    assert.doesNotMatch(await textOf(page, "[data-check=payout]"), /Passed/);
  });
}
