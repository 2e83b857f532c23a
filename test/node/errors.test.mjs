// Bad input throws an Error that names its field and cause, and harms no later call.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { load as loadSlim } from "../../dist/slim.js";
import { audit, BET, diceRow, PAIR, ROUND, table, verifier } from "./support.mjs";

function refusal(code, field, message = /\w/) {
  return (error) => {
    assert.ok(error instanceof Error);
    assert.deepEqual([error.code, error.field], [code, field]);
    assert.match(error.message, message);
    assert.equal(verifier.verify(BET).verdict, "verified");
    return true;
  };
}

for (const [name, change, ...expected] of [
  [
    "an empty seed with no hash",
    { serverSeed: "", serverSeedHash: "" },
    "missing_field",
    "serverSeed",
  ],
  ["a fractional nonce", { nonce: 1.5 }, "not_whole_number", "nonce", /whole number.*1\.5/],
  ["a negative nonce", { nonce: -1 }, "out_of_range", "nonce", /from 0.*-1/],
  ["a nonce of 2^53", { nonce: 2 ** 53 }, "out_of_range", "nonce", /9,007,199,254,740,991/],
  [
    "25 mines",
    { game: "mines", params: { mines: 25 } },
    "out_of_range",
    "params.mines",
    /1 to 24.*25/,
  ],
  ["an unknown game", { game: "poker" }, "unknown_game", "game", /poker/],
  ["an unknown field", { serverseed: "def" }, "unknown_field", "serverseed"],
  ["an unknown setting", { params: { bombs: 3 } }, "unknown_field", "params.bombs"],
  ["a lone surrogate", { clientSeed: "a\ud800" }, "lone_surrogate", "clientSeed"],
  ["a short hash", { serverSeedHash: "abc" }, "not_hash", "serverSeedHash", /64/],
  ["a long seed", { clientSeed: "x".repeat(1025) }, "too_long", "clientSeed", /1,?024/],
  ["a number for a seed", { clientSeed: 7 }, "wrong_type", "clientSeed"],
]) {
  test(`verify refuses ${name}`, () => {
    assert.throws(() => verifier.verify({ ...BET, ...change }), refusal(...expected));
  });
}

test("no value traps the instance", async () => {
  const cycle = { ...BET };
  cycle.claimed = [cycle];
  const odd = [
    Number.NaN,
    1n << 70n,
    Symbol("odd"),
    () => {},
    new Date(),
    new Map([[1, 2]]),
    cycle,
  ];
  // A crash inside a job is a VerifierError too, so the code must be one for bad input.
  const isRefusal = {
    name: "VerifierError",
    code: /^(missing_field|wrong_type|not_whole_number|too_deep)$/,
  };
  for (const value of odd)
    assert.throws(() => verifier.verify({ ...BET, nonce: value }), isRefusal);
  for (const value of [undefined, null, 7, [], ...odd]) {
    for (const name of ["verify", "fitFormula", "read"])
      assert.throws(() => verifier[name](value), isRefusal);
    for (const name of ["scan", "walkChain", "verifyRound", "listRounds", "audit"]) {
      await assert.rejects(verifier[name](value), isRefusal);
    }
  }
  assert.equal(verifier.verify(BET).verdict, "verified");
});

const file = table(diceRow(1));
const range = { ...PAIR, from: 1, to: 9 };
for (const [name, call, ...expected] of [
  ["too long a scan", () => verifier.scan({ ...range, to: 1e9 + 1 }), "out_of_range", "to"],
  [
    "an unrevealed seed",
    () => verifier.scan({ ...range, serverSeed: PAIR.serverSeedHash }),
    "seed_not_revealed",
    "serverSeed",
  ],
  ["half a worker", () => verifier.scan(range, { workers: 0.5 }), "not_whole_number", "workers"],
  ["a bad round hash", () => verifier.walkChain({ gameHash: "xyz" }), "not_hash", "gameHash"],
  [
    "an unknown chain",
    () => verifier.walkChain({ ...ROUND, chain: "x" }),
    "unknown_choice",
    "chain",
  ],
  ["no files", () => verifier.audit([]), "missing_field", "files"],
  ["a number for data", () => audit(7), "wrong_type", "data"],
  ["null for data", () => audit(null), "wrong_type", "data"],
  ["an empty file", () => audit(""), "no_bets", ""],
  ["bytes for seeds", () => audit(file, { seeds: new Uint8Array(1) }), "wrong_type", "seeds"],
  [
    "a column that we lack",
    () => audit(file, { columns: { luck: "x" }, workers: 1 }),
    "unknown_field",
    "columns.luck",
  ],
  ["a misspelt option of an audit", () => audit(file, { seed: "def" }), "unknown_field", "seed"],
  [
    "a request's field among the options",
    () => verifier.walkChain(ROUND, { full: true }),
    "unknown_field",
    "full",
  ],
]) {
  test(`a job rejects ${name}`, () => assert.rejects(call(), refusal(...expected)));
}

test("load always gives the same verifier", async () => {
  assert.equal(await load(), verifier);
});

test("slim refuses what is not the wasm, and can be tried again", async () => {
  await assert.rejects(loadSlim(), refusal("missing_field", "wasm"));
  await assert.rejects(
    loadSlim(new Response("Not found", { status: 404 })),
    refusal("wasm_invalid", ""),
  );
  const emptyModule = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  await assert.rejects(loadSlim(emptyModule), refusal("wasm_invalid", ""));
  const wasm = readFileSync(new URL("../../dist/shuffle-verifier.wasm", import.meta.url));
  assert.equal((await loadSlim(new Response(wasm))).verify(BET).verdict, "verified");
});
