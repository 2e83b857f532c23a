/** Feeds files to an audit on a worker, while this thread unpacks and hashes them. */
import { verifierError } from "../errors.js";
import type { AuditReport } from "../generated.js";
import type { AuditOptions, HistoryInput } from "../types.js";
import type { Pool } from "../workers/pool.js";
import { takingTurns } from "../workers/turns.js";
import { abandonable, progressReporter, unlessAborted } from "../workers/watch.js";
import { startHash } from "./file-hash.js";
import { type Input, takeInputs } from "./inputs.js";
import { Limits } from "./limits.js";
import { checkInputs, flatPairs, readOptions } from "./options.js";
import { isProblemOfFile } from "./problems.js";
import { takeReport } from "./report.js";
import { type Source, sourcesIn } from "./sources.js";

/** Chunks sent and not yet read. More would only take memory. */
const CHUNKS_AHEAD = 8;

export async function audit(
  pool: Pool,
  given: readonly HistoryInput[],
  options: AuditOptions,
): Promise<AuditReport> {
  const { inputs, closeStreams } = takeInputs(given);
  return auditInputs(pool, inputs, options).finally(closeStreams);
}

async function auditInputs(
  pool: Pool,
  inputs: readonly Input[],
  options: AuditOptions,
): Promise<AuditReport> {
  const { signal, onCsv } = options;
  const total = checkInputs(inputs);
  const settings = readOptions(options);
  signal?.throwIfAborted();
  const runner = pool.take(options.workers);
  const wait = <Value>(promise: Promise<Value>) => unlessAborted(promise, signal);
  const progress = progressReporter(options);
  const giveWay = takingTurns();
  const write = (csv = "") => csv && wait(Promise.resolve(onCsv?.(csv)));
  let read = 0;
  const measure = () => ({ done: Math.min(Math.round(read), total ?? Infinity), total });

  /** Like `for await`, but a cancel does not wait for the next item. */
  async function forEach<Item>(items: AsyncIterable<Item>, take: (item: Item) => Promise<void>) {
    const iterator = items[Symbol.asyncIterator]();
    try {
      for (let next = await wait(iterator.next()); !next.done; next = await wait(iterator.next()))
        await take(next.value);
    } finally {
      abandonable(Promise.resolve(iterator.return?.()));
    }
  }

  async function feed({ name, container, columns, size, chunks, spent, sha256, isCase }: Source) {
    await wait(runner.call("startFile", name, container, flatPairs("columns", columns)));
    if (isCase) await wait(runner.call("readAsCase"));
    const [hash, sent] = [startHash(size), [] as Promise<string>[]];
    const push = async (chunk: Uint8Array, isLast: boolean) => {
      const [csv, returned] = await runner.call("push", chunk, isLast);
      spent.push(returned);
      return csv;
    };
    let digest: string | undefined;
    try {
      await forEach(chunks, async (chunk) => {
        if (sha256 === undefined) hash.add(chunk);
        sent.push(abandonable(push(chunk, false)));
        if (sent.length > CHUNKS_AHEAD) await write(await wait(sent.shift() as Promise<string>));
        progress(measure);
        // Data that is at hand fills the worker's queue with no wait in which a cancel could come.
        await giveWay();
      });
      digest = sha256 === undefined ? await hash.digest() : (sha256 ?? undefined);
      sent.push(abandonable(push(new Uint8Array(), true)));
    } catch (error) {
      if (!isProblemOfFile(error)) throw error;
      await wait(runner.call("refuseFile", error.code, error.got, error.max));
    } finally {
      hash.free();
    }
    sent.push(abandonable(runner.call("endFile", digest)));
    for (const csv of sent) await write(await wait(csv));
  }

  try {
    await wait(runner.call("startAudit", ...settings));
    const onRead = (bytes: number) => {
      read += bytes;
    };
    await forEach(sourcesIn(inputs, { limits: new Limits(signal), onRead }), feed);
    read = total ?? read;
    for (let hasMore = true; hasMore; ) {
      const step = await wait(runner.call("step"));
      await write(step.csv);
      hasMore = step.hasMore;
      progress(measure);
    }
    const report = await takeReport(runner, options);
    progress(measure, true);
    if (report.summary.total + report.counts.skipped > 0) return report;
    // In a container, the file that comes nearest to a history says most.
    const problems = report.files.flatMap(({ problem }) => problem ?? []);
    const telling = report.files[0]?.container && problems.find(({ code }) => code !== "no_bets");
    throw verifierError({
      ...(telling || (problems[0] ?? { code: "no_bets" })),
      files: report.files,
    });
  } finally {
    // Wasm memory never shrinks, so a worker that has held a history is not kept.
    runner.stop();
  }
}
