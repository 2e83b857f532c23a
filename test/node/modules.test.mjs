// The three wasm modules give the same answers, and the whole one is loaded only for a job.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load as loadResults } from "../../dist/results.js";
import { load as loadWhole } from "../../dist/slim.js";
import { root } from "../../scripts/lib/run.mjs";
import { CHEATS, GAMES, history, isWin } from "./adversary/casino.mjs";
import { formOf, recordOf } from "./adversary/routes.mjs";
import { BET, save, scratch, sha256, verifier as small } from "./support.mjs";

const whole = await loadWhole(readFileSync(join(root, "dist/shuffle-verifier.wasm")));
const results = await loadResults();

const VECTORS = ["operator", "reference", "edges", "stake", "stake-more"].flatMap((name) =>
  readFileSync(join(root, `fixtures/vectors/${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => {
      const { bet, result, prefix, exactMultiplier: _, ...flat } = JSON.parse(line);
      return { bet: bet ?? flat, result, prefix };
    }),
);

function outcomeOf(call) {
  try {
    return call();
  } catch (error) {
    return { ...error };
  }
}

function assertAlike(call) {
  assert.deepEqual(
    outcomeOf(() => call(small)),
    outcomeOf(() => call(whole)),
  );
}

test("the small module and the whole one have one catalogue, and agree on every vector", () => {
  assertAlike((it) => [
    it.version,
    it.operators(),
    it.chains(),
    it.games(),
    it.games({ operator: "stake" }),
  ]);
  for (const { bet, result } of VECTORS)
    assertAlike((it) => it.verify({ ...bet, claimed: result }));
});

test("they agree on every cheat, typed or in a record", () => {
  for (const [casino, games] of Object.entries(GAMES))
    for (const game of Object.keys(games))
      for (const cheat of Object.values(CHEATS)) {
        const [bet] = cheat(history(casino, game, 60).find(isWin));
        assertAlike((it) => it.verify(it.toRequest(formOf(bet))));
        assertAlike((it) => it.read(JSON.stringify(recordOf(bet))));
      }
});

test("results gives every vector's result", () => {
  const blockHashOf = (game, id) =>
    small.chains().find((chain) => (id ? chain.id === id : chain.game === game)).blockHash;

  for (const { bet, result, prefix } of VECTORS) {
    const { game, serverSeed, clientSeed, nonce, params, gameHash, chain, formula, edge } = bet;
    // It has no way to change a rule.
    if (formula || edge) continue;
    const request = gameHash
      ? { game, gameHash, blockHash: bet.blockHash ?? blockHashOf(game, chain) }
      : { game, serverSeed, clientSeed, nonce, params };
    const found = results.result(request).result;
    assert.deepEqual(prefix ? found.slice(0, result.length) : found, result, JSON.stringify(bet));
  }
});

test("results has every game of the catalogue, with the same default settings", () => {
  for (const { example } of [...small.games(), ...small.games({ operator: "stake" })]) {
    const { game, serverSeed, clientSeed, nonce, params, gameHash } = small.toRequest(example);
    const { flips, throws, cards, ...required } = params ?? {};
    if (game === "blitz") required.cards = cards;
    for (const [name, value] of Object.entries(required)) required[name] = Number(value) || value;
    const request = gameHash
      ? { game, gameHash, blockHash: "any" }
      : { game, serverSeed, clientSeed, nonce: Number(nonce), params: required };
    assert.deepEqual(results.result(request).result, small.verify(request).result, game);
  }
});

test("results says whether the seed meets its hash, and refuses what it would have to guess", () => {
  const dice = { game: "dice", serverSeed: "def", clientSeed: "abc", nonce: 1 };
  const meets = (serverSeedHash) => results.result({ ...dice, serverSeedHash }).seedMeetsHash;
  assert.deepEqual([sha256("def"), sha256("other"), undefined].map(meets), [true, false, null]);
  for (const [change, code, field] of [
    [{ game: "dise" }, "unknown_game", "game"],
    [{ nonce: "1" }, "not_whole_number", "nonce"],
    [{ nonce: -1 }, "out_of_range", "nonce"],
    [{ clientSeed: 7 }, "wrong_type", "clientSeed"],
    [{ clientSeed: "\ud800" }, "lone_surrogate", ""],
    [{ serverSeedHash: "abc" }, "not_hash", "serverSeedHash"],
    [{ claimed: "43.05" }, "unknown_field", "claimed"],
    [{ game: "mines" }, "missing_field", "params.mines"],
    [{ game: "mines", params: { mines: 25 } }, "out_of_range", "params.mines"],
    [{ game: "tower", params: { difficulty: "Easy" } }, "unknown_choice", "params.difficulty"],
    [{ game: "hilo", params: { card: 3 } }, "unknown_field", "params.card"],
  ])
    assert.throws(() => results.result({ ...dice, ...change }), {
      name: "VerifierError",
      code,
      field,
    });
});

/** Runs a program in a new process, in which the whole module has not been loaded yet. */
function printedBy(folder, program) {
  const start = `const verifier = await (await import(${JSON.stringify(join(folder, "index.js"))})).load();`;
  return execFileSync(process.execPath, ["--input-type=module", "-e", start + program], {
    encoding: "utf8",
  }).trim();
}

const SCAN = '{ game: "dice", serverSeed: "def", clientSeed: "abc", from: 1, to: 3 }';

test("a bet needs no whole module, and a job says if that cannot be had", () => {
  save("package.json", '{ "type": "module" }');
  cpSync(join(root, "dist/index.js"), join(scratch, "index.js"));
  const program = `console.log(verifier.verify(${JSON.stringify(BET)}).verdict, await verifier.scan(${SCAN}).catch((error) => error.code));`;
  assert.equal(printedBy(scratch, program), "verified not_loaded");
});

test("a first job keeps its request, its cancel and its streams while the module loads", () => {
  const first = (program) => printedBy(join(root, "dist"), program);
  assert.equal(
    first(
      `const request = ${SCAN}; const job = verifier.scan(request); request.to = 9; console.log((await job).count);`,
    ),
    "3",
  );
  assert.equal(
    first(
      `await verifier.scan(${SCAN}, { signal: AbortSignal.abort("stopped") }).catch(console.log);`,
    ),
    "stopped",
  );
  const stream = '(await import("node:fs")).createReadStream("absent.csv")';
  assert.equal(
    first(
      `await verifier.audit([{ name: "a", data: ${stream} }]).catch((error) => console.log(error.code));`,
    ),
    "ENOENT",
  );
});
