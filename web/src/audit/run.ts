/** Runs an audit on workers, while this thread unpacks and hashes them. */
import { verifierError } from "../errors.js";
import type { AuditReport } from "../generated.js";
import type { AuditOptions, HistoryInput } from "../types.js";
import type { Pool } from "../workers/pool.js";
import { takingTurns } from "../workers/turns.js";
import { abandonable, progressReporter, unlessAborted } from "../workers/watch.js";
import { Feeder } from "./feeder.js";
import { startHash } from "./file-hash.js";
import { type Input, takeInputs } from "./inputs.js";
import { Limits } from "./limits.js";
import { checkInputs, readOptions } from "./options.js";
import { isProblemOfFile } from "./problems.js";
import { takeReport } from "./report.js";
import { type Source, sourcesIn } from "./sources.js";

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
  const feeder = new Feeder(pool, options.workers);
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

  async function feed(source: Source) {
    const { size, chunks, sha256 } = source;
    const inlet = await wait(feeder.open(source));
    const hash = startHash(size);
    try {
      await forEach(chunks, async (chunk) => {
        if (sha256 === undefined) hash.add(chunk);
        inlet.push(chunk);
        for (let due = feeder.dueReply(); due; due = feeder.dueReply())
          await write(await wait(due));
        progress(measure);
        // Data that is at hand fills the worker's queue with no wait in which a cancel could come.
        await giveWay();
      });
      inlet.end(sha256 === undefined ? await hash.digest() : (sha256 ?? undefined));
    } catch (error) {
      if (!isProblemOfFile(error)) throw error;
      inlet.end(undefined, error);
    } finally {
      hash.free();
    }
  }

  try {
    await wait(feeder.start(settings));
    const onRead = (bytes: number) => {
      read += bytes;
    };
    await forEach(sourcesIn(inputs, { limits: new Limits(signal), onRead }), feed);
    for (const reply of feeder.lastReplies()) await write(await wait(reply));
    feeder.stopReaders();
    read = total ?? read;
    for (let hasMore = true; hasMore; ) {
      const step = await wait(feeder.judge.call("step"));
      await write(step.csv);
      hasMore = step.hasMore;
      progress(measure);
    }
    const report = await takeReport(feeder.judge, options);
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
    feeder.stopReaders();
    feeder.judge.stop();
  }
}
