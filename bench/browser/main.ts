/** Runs in the browser, beside the shipped classic script. */
import type { Verifier } from "../../web/src/types.js";
import { cancelDelays } from "./cancel.js";
import { peers } from "./peers.js";
import { WORKS } from "./works.js";

declare const ShuffleVerifier: { load(): Promise<Verifier> };

const ROUNDS = 11;

async function timed<Value>(run: () => Promise<Value>): Promise<[ms: number, value: Value]> {
  const start = performance.now();
  const value = await run();
  return [performance.now() - start, value];
}

const median = (values: number[]) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

/**
 * The nanoseconds that one operation takes us and each peer: the median and the least of
 * interleaved rounds, after one round to warm up.
 */
async function race(filter: string) {
  const [verifier, all] = [await ShuffleVerifier.load(), await peers()];
  const rows = [];
  for (const work of WORKS.filter(({ name }) => new RegExp(filter, "i").test(name))) {
    const times = new Map<string, number[]>();
    const record = (name: string, ms: number, count: number) =>
      times.set(name, [...(times.get(name) ?? []), (1e6 * ms) / count]);
    for (let round = 0; round <= ROUNDS; round++) {
      const [ms] = await timed(() => work.timed?.(verifier) ?? work.ours(verifier, work.count));
      record("ours", ms, work.count);
      for (const peer of all) {
        const count = Math.round((work.count * peer.share) / 2);
        const [ms, figure] = await timed(() => work.theirs(peer, count));
        record(peer.name, ms, count);
        if (round === 0 && figure !== (await work.ours(verifier, count)))
          throw new Error(`${peer.name} disagrees on: ${work.name}`);
      }
    }
    rows.push({
      name: work.name,
      target: work.target,
      times: [...times].map(([name, all]) => ({
        name,
        ns: median(all.slice(1)),
        leastNs: Math.min(...all.slice(1)),
      })),
    });
  }
  return rows;
}

const bench = { race, cancels: async () => cancelDelays(await ShuffleVerifier.load()) };
export type Bench = typeof bench;
Object.assign(globalThis, { bench });
