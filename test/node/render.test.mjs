// Reports as sentences and as standalone pictures, with no DOM.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Resvg } from "@resvg/resvg-js";
import { addLanguage, describe, toSvg } from "../../dist/render.js";
import { BET, cli, save, scratch, verifier } from "./support.mjs";

const HASH = createHash("sha256").update("def").digest("hex");
const DICE = { game: "dice", serverSeed: "def", serverSeedHash: HASH, clientSeed: "abc", nonce: 1 };
const dice = (changes) => verifier.verify({ ...DICE, claimed: "43.05", ...changes });
const exampleOf = ({ example }) => verifier.verify(verifier.toRequest(example));

/** All the text of a picture, with its lines joined again. */
const textIn = (svg) =>
  [...svg.matchAll(/<text [^>]*>([^<]*)</g)]
    .map(([, text]) => text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)))
    .join("");

const fonts = {
  fontDirs: ["/usr/share/fonts/truetype/dejavu"],
  loadSystemFonts: process.platform !== "linux",
};

/** The picture's pixels as `rrggbb`, row by row. */
function drawn(svg) {
  const { width, pixels } = new Resvg(svg, { font: fonts }).render();
  const colours = pixels
    .toString("hex")
    .match(/.{8}/g)
    .map((pixel) => pixel.slice(0, 6));
  return { width, colours };
}

for (const game of verifier.games()) {
  test(`${game.id}: resvg draws it, from shapes and text alone, within its edges`, () => {
    const report = exampleOf(game);
    for (const options of [{}, { theme: "dark", boardOnly: true }]) {
      const svg = toSvg(report, options);
      const tags = new Set(svg.match(/(?<=<)\w+/g));
      assert.deepEqual(
        [...tags].filter((tag) => !/^(svg|title|g|rect|circle|path|text)$/.test(tag)),
        [],
      );
      assert.doesNotMatch(svg, /var\(|url\(|style=|href=|NaN|undefined/);
      const { width, colours } = drawn(svg);
      const background = options.theme ? "191d2a" : "ffffff";
      assert.equal(colours.at(-1), background);
      assert.ok(colours.filter((colour) => colour !== background).length > 3000);
      // Nothing but the background and the verdict's band reaches the right edge.
      const edge = colours.filter((_, index) => index % width > width - 8);
      assert.ok(new Set(edge).size <= 3, `${new Set(edge).size} colours at the edge`);
    }
    const text = textIn(toSvg(report));
    for (const value of [game.name, report.inputs.serverSeedHash ?? report.inputs.gameHash])
      assert.ok(text.includes(value), value);
    if (game.assumption) assert.match(text, /Assumed rule:/);
  });
}

test("the picture has the verdict with its inputs, and the board alone has neither", () => {
  const report = dice({ claimed: "99.99" });
  assert.match(
    textIn(toSvg(report)),
    /^Dice: Mismatch.*43\.05.*Shown: 99\.99.*Client seedabcBet number \(nonce\)1/,
  );
  assert.ok(drawn(toSvg(report)).colours.includes("b7202e"));
  assert.equal(toSvg(report, { boardOnly: true }), toSvg(dice(), { boardOnly: true }));
  assert.equal(textIn(toSvg(report, { boardOnly: true })), "025507510043.05");
});

test("seeds are set in a font whose letters are equally wide", () => {
  const widthOf = (clientSeed) => {
    const [seed] = toSvg(dice({ clientSeed })).match(
      new RegExp(`<text [^>]*>${clientSeed}</text>`),
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="999" height="999">${seed}</svg>`;
    return new Resvg(svg, { font: fonts }).getBBox().width;
  };
  assert.ok(widthOf("llllllllll") > 0.9 * widthOf("mmmmmmmmmm"));
});

test("an unrevealed seed is never drawn or told as a result", () => {
  const report = dice({ serverSeed: HASH, claimed: undefined });
  for (const text of [
    toSvg(report),
    toSvg(report, { boardOnly: true }),
    describe(report).lines.join(),
  ])
    assert.ok(!text.includes(`>${report.result}<`) && !text.includes(`is ${report.result}`));
  assert.match(textIn(toSvg(report, { boardOnly: true })), /still secret/);
});

test("users' text stays text, however long or strange", () => {
  const clientSeed = `</text><script>&"'\u0001\u202e\uffff${"W".repeat(300)}😀 种子`;
  const svg = toSvg(dice({ clientSeed }), { lang: "zh" });
  assert.ok(
    textIn(svg).includes(`</text><script>&"'⟨U+0001⟩⟨U+202E⟩⟨U+FFFF⟩${"W".repeat(300)}😀 种子`),
  );
  assert.doesNotMatch(svg, /<script/);
  assert.ok(drawn(svg).width > 0);
  assert.doesNotMatch(describe(dice({ clientSeed })).lines.join(""), /\p{C}/u);
});

test("verify --svg writes that picture, keeps its exit status, and spares its input", () => {
  const bet = JSON.stringify({ ...DICE, claimed: "99.99" });
  const [input, output] = [save("bet.json", bet), join(scratch, "bet.svg")];
  assert.equal(cli(["verify", input, "--svg", output, "--lang", "zh"]).status, 1);
  assert.equal(readFileSync(output, "utf8"), toSvg(dice({ claimed: "99.99" }), { lang: "zh" }));
  for (const path of [input, join(scratch, "no such folder/bet.svg")])
    assert.equal(cli(["verify", input, "--svg", path]).status, 2);
  assert.equal(readFileSync(join(scratch, "bet.json"), "utf8"), bet);
});

test("describe gives the verdict, then its meaning, and always the inputs", () => {
  const { headline, lines } = describe(dice());
  assert.deepEqual(
    [headline, lines[0]],
    ["Verified", "These values give the result that you were shown."],
  );
  assert.ok(lines.includes("Client seed: abc") && lines.includes("Bet number (nonce): 1"));
  assert.equal(describe(dice(), { lang: "zh-CN" }).headline, "验证通过");
  assert.equal(describe(dice(), { lang: "fi" }).headline, "Verified");
});

test("what is not a report is refused by name", () => {
  for (const wrong of [undefined, null, DICE, Promise.resolve(dice())])
    for (const render of [describe, toSvg])
      assert.throws(() => render(wrong), { code: "wrong_type", field: "report" });
});

test("an added language falls back to its own base, and then to English", () => {
  addLanguage("pt", { verdicts: { titles: { verified: "Verificado" }, inputs: "<Dados>" } });
  addLanguage("pt-BR", (casino) => ({ boards: { dice: (roll) => `${casino}: ${roll}` } }));
  addLanguage("zh", { boards: { dice: "骰子" } });
  const { headline, lines } = describe(dice(), { lang: "pt_br" });
  assert.deepEqual([headline, lines[0]], ["Verificado", describe(dice()).lines[0]]);
  assert.ok(lines.includes("Shuffle: 43.05"));
  assert.ok(!describe(dice(), { lang: "pt" }).lines.includes("Shuffle: 43.05"));
  assert.match(textIn(toSvg(dice(), { lang: "pt" })), /Verificado.*<Dados>/);
  const chinese = describe(dice(), { lang: "zh" });
  assert.deepEqual([chinese.headline, chinese.lines.includes("骰子")], ["验证通过", true]);
});

test("a wrong message is refused by its path, and adds nothing", () => {
  const titles = { verified: "Vahvistettu" };
  for (const [code, messages, error] of [
    [
      "fi",
      { verdicts: { titles, title: "" } },
      { code: "unknown_field", field: "messages.verdicts.title" },
    ],
    [
      "fi",
      { verdicts: { titles, next: 1 } },
      { code: "wrong_type", field: "messages.verdicts.next" },
    ],
    ["fi", { verdicts: { titles }, tag: "x" }, { code: "unknown_field", field: "messages.tag" }],
    ["fi", undefined, { code: "wrong_type", field: "messages" }],
    ["not a tag", {}, { code: "wrong_type", field: "code" }],
  ])
    assert.throws(() => addLanguage(code, messages), error);
  assert.equal(describe(dice(), { lang: "fi" }).headline, "Verified");
});

test("a bet with no claim is headed by its result", () => {
  const { claimed: _, ...bet } = BET;
  const svg = toSvg(verifier.verify(bet));
  assert.match(svg, /<title>Dice: 43\.05<\/title>/);
  assert.doesNotMatch(svg, /Incomplete/);
});
