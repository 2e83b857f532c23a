// Long jobs: the same answer on any number of workers, progress, cancelling and exit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import {
  audit,
  crashMultiplier,
  diceRows,
  PAIR,
  ROUND,
  roll,
  sha256,
  table,
  verifier,
} from "./support.mjs";

const STEPS = 120_000;
const hashes = [ROUND.gameHash];
while (hashes.length <= STEPS) hashes.push(sha256(hashes.at(-1)));
const walk = { ...ROUND, anchor: { round: ROUND.round - STEPS, hash: hashes[STEPS] } };
const file = table(...diceRows(20_000));

/** Each job, long enough to be cut into several tasks, and a check of its answer. */
const JOBS = {
  scan: [
    (options) =>
      verifier.scan({ ...PAIR, from: 1, to: 200_000, where: { atLeast: "99.5" } }, options),
    ({ count, matched, matches }) => {
      const all = Array.from({ length: 200_000 }, (_, index) => ({
        nonce: index + 1,
        result: roll("abc", index + 1),
      }));
      const expected = all.filter(({ result }) => Number(result) >= 99.5);
      assert.deepEqual([count, matched, matches], [200_000, expected.length, expected]);
    },
  ],
  walkChain: [
    (options) => verifier.walkChain({ ...walk, full: true }, options),
    ({ linked, round, steps }) =>
      assert.deepEqual([linked, round, steps], [true, ROUND.round, STEPS]),
  ],
  verifyRound: [
    (options) =>
      verifier.verifyRound({ game: "crash", ...ROUND, claimed: "8.65", full: true }, options),
    ({ verdict, walk }) => assert.deepEqual([verdict, walk.steps], ["verified", ROUND.round]),
  ],
  listRounds: [
    (options) => verifier.listRounds({ ...ROUND, count: STEPS }, options),
    (list) => {
      const listed = hashes.slice(0, STEPS);
      assert.deepEqual(list.multipliers, listed.map(crashMultiplier));
      assert.deepEqual(
        list.hashes,
        listed.filter((_, index) => index % 1000 === 0),
      );
    },
  ],
  audit: [
    (options) => audit(file, options),
    ({ summary }) => assert.equal(summary.verified, 20_000),
  ],
};

for (const [name, [run, check]] of Object.entries(JOBS)) {
  test(`${name} gives one answer on 0, 1 and 2 workers, with progress to its end`, async () => {
    const answers = [];
    for (const workers of [0, 1, 2]) {
      const seen = [];
      answers.push(await run({ workers, onProgress: (progress) => seen.push(progress) }));
      const done = seen.map((progress) => progress.done);
      assert.deepEqual(
        done,
        done.toSorted((a, b) => a - b),
      );
      assert.ok(done[0] < done.at(-1), `progress: ${done}`);
      assert.deepEqual(seen.at(-1), { done: done.at(-1), total: done.at(-1), secondsLeft: 0 });
    }
    check(answers[0]);
    for (const answer of answers.slice(1)) assert.deepEqual(answer, answers[0]);
  });

  test(`${name} rejects with the signal's reason, and works afterwards`, async () => {
    const reason = { why: "cancelled" };
    const isReason = (thrown) => thrown === reason;
    await assert.rejects(run({ signal: AbortSignal.abort(reason) }), isReason);
    for (const workers of [0, 2]) {
      const [atOnce, midway] = [new AbortController(), new AbortController()];
      const started = run({ workers, signal: atOnce.signal });
      atOnce.abort(reason);
      await assert.rejects(started, isReason);
      const onProgress = () => midway.abort(reason);
      await assert.rejects(run({ workers, signal: midway.signal, onProgress }), isReason);
    }
    check(await run({ workers: 2 }));
  });
}

test("jobs can run side by side", async () => {
  const jobs = Object.values(JOBS);
  const answers = await Promise.all(jobs.map(([run]) => run({ workers: 2 })));
  for (const [index, [, check]] of jobs.entries()) check(answers[index]);
});

for (const [name, code, printed] of [
  ["two scans", "await scan(9); console.log((await scan(1e5)).count)", "100000"],
  [
    "a cancel",
    "await scan(1e9, { signal: AbortSignal.timeout(200) }).catch((e) => console.log(e.name))",
    "TimeoutError",
  ],
  [
    "a callback that throws",
    "await scan(1e9, { onProgress() { throw 'mine' } }).catch(console.log)",
    "mine",
  ],
  [
    "a refused audit",
    "await verifier.audit([{ data: '' }]).catch((e) => console.log(e.code))",
    "no_bets",
  ],
]) {
  test(`Node exits by itself after ${name}`, () => {
    // An idle worker is stopped by a timer, which would hide one that keeps Node alive until then.
    // So the script replaces setTimeout with a timer that never calls back.
    const script = `globalThis.setTimeout = (_, delay) => setInterval(() => {}, delay);
      const { load } = await import("${new URL("../../dist/index.js", import.meta.url)}");
      const verifier = await load();
      const pair = ${JSON.stringify(PAIR)};
      const scan = (to, options) => verifier.scan({ ...pair, from: 1, to }, options);
      ${code}`;
    const args = ["--input-type=module", "--eval", script];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      encoding: "utf8",
      timeout: 120_000,
    });
    assert.deepEqual({ status, stdout, stderr }, { status: 0, stdout: `${printed}\n`, stderr: "" });
  });
}
