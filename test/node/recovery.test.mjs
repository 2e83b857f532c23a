// Whatever is thrown through the wasm, the caller learns why, and the verifier works afterwards.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";

// Caps every wasm memory in this process, workers' too. It must come before the verifier loads.
const MAX_BYTES = 16 << 20;
setFlagsFromString(`--wasm-max-mem-pages=${MAX_BYTES >> 16}`);
const { audit, BET, diceRow, PAIR, ROUND, table, verifier } = await import("./support.mjs");
const whole = await (await import("../../dist/whole.js")).load();

/** The wasm's stack is 1 MiB, so a leak of 300 bytes a call would use it up. */
const MANY_CALLS = 4000;
const OUT_OF_MEMORY = { name: "VerifierError", code: "out_of_memory", message: /memory/ };
const TOO_BIG = "x".repeat(MAX_BYTES);

async function assertWorks() {
  assert.equal(verifier.verify(BET).verdict, "verified");
  assert.equal((await verifier.walkChain(ROUND, { workers: 0 })).round, ROUND.round);
  for (const workers of [0, 1])
    assert.equal((await audit(table(diceRow(1)), { workers })).summary.verified, 1);
}

function refuse() {
  throw new Error("Refused");
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

for (const [name, claimed] of Object.entries({
  "a revoked Proxy": revoked({}),
  "a getter that throws": Object.defineProperty({}, "a", { get: refuse, enumerable: true }),
  "an item that throws": Object.defineProperty([], 0, { get: refuse }),
  "a length that throws": new Proxy([], { get: refuse }),
  "a length that is no number": new Proxy([], { get: () => 1n }),
  "keys that throw": new Proxy({}, { ownKeys: refuse }),
  "a prototype that throws": new Proxy({}, { getPrototypeOf: refuse }),
  "a prototype's prototype that throws": Object.create(revoked({})),
})) {
  test(`${name} is bad input, however often it is given`, async () => {
    const refusal = { code: "wrong_type", field: "claimed" };
    for (let call = 0; call < MANY_CALLS; call++)
      assert.throws(() => verifier.verify({ ...BET, claimed }), refusal);
    await assertWorks();
  });
}

for (const [place, workers] of Object.entries({ "this thread": 0, "a worker": 1 })) {
  test(`a panic on ${place} keeps its message`, async (t) => {
    // No input is known to panic, so this damages what the facade hands to the bindings.
    const columns = { nonce: "Ticket" };
    const unpaired = { filter: () => unpaired, flatMap: () => ["nonce"] };
    for (let round = 0; round < 3; round++) {
      const entries = t.mock.method(Object, "entries", () => unpaired);
      const running = audit(table(diceRow(1)), { workers, columns });
      entries.mock.restore();
      const message =
        /panicked at crates.wasm.src.audit\.rs:\d+:\d+:\sthe column \["nonce"\] has no/;
      await assert.rejects(running, { name: "Error", message });
    }
    await assertWorks();
  });

  test(`an audit that runs out of memory on ${place} says so`, async () => {
    async function* endless() {
      yield table();
      for (let row = 0; ; row++)
        yield `${diceRow(1, { clientSeed: `${row}`.padEnd(1000, "x") })}\n`;
    }
    await assert.rejects(audit(endless(), { workers }), OUT_OF_MEMORY);
    await assertWorks();
  });
}

test("a call that runs out of memory says so, again and again", async () => {
  for (let round = 0; round < 3; round++) {
    assert.throws(() => verifier.read(TOO_BIG), OUT_OF_MEMORY);
    await assertWorks();
  }
});

test("a job whose answers do not fit in memory says so", async () => {
  await assert.rejects(
    verifier.listRounds({ gameHash: ROUND.gameHash, count: 1e7 }),
    OUT_OF_MEMORY,
  );
  await assertWorks();
});

test("jobs that were under way fail too, and do not touch the new instance", async () => {
  const scan = () => verifier.scan({ ...PAIR, from: 1, to: 100_000 }, { workers: 0 });
  let after;
  async function* failingMidway() {
    yield table(diceRow(1));
    assert.throws(() => whole.read(TOO_BIG), OUT_OF_MEMORY);
    after = scan();
  }
  const before = [scan(), audit(failingMidway())];
  await Promise.all(before.map((job) => assert.rejects(job, OUT_OF_MEMORY)));
  assert.equal((await after).count, 100_000);
});

test("a failure inside a getter waits for the outer call to end", async () => {
  const request = {
    ...BET,
    get claimed() {
      assert.throws(() => verifier.read(TOO_BIG), OUT_OF_MEMORY);
      assert.throws(() => verifier.verify(BET), OUT_OF_MEMORY);
      return BET.claimed;
    },
  };
  assert.equal(verifier.verify(request).verdict, "verified");
  await assertWorks();
});

test("a start without memory says so, and can be tried again", async (t) => {
  const { load } = await import("../../dist/slim.js");
  const wasm = readFileSync(new URL("../../dist/shuffle-verifier.wasm", import.meta.url));
  // The engine's own error, from a memory above this process's cap.
  const instantiate = async () => new WebAssembly.Memory({ initial: 2 * (MAX_BYTES >> 16) });
  t.mock.method(WebAssembly, "instantiate", instantiate, { times: 1 });
  await assert.rejects(load(wasm), OUT_OF_MEMORY);
  assert.equal((await load(wasm)).verify(BET).verdict, "verified");
});
