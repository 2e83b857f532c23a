/** Feeds files to an audit on a worker, while this thread decodes and hashes them. */
import { Sha256 } from "../../wasm/glue.js";
import { checkCount, verifierError, wrongType } from "../errors.js";
import type { AuditReport } from "../generated.js";
import { WasmObject } from "../instance.js";
import type { AuditOptions, HistoryFile } from "../types.js";
import type { Calls } from "../workers/calls.js";
import type { Pool } from "../workers/pool.js";
import { abandonable, checkOptions, progressReporter, unlessAborted } from "../workers/watch.js";
import { chunks, sizeOf } from "./chunks.js";
import { toUtf8 } from "./encoding.js";

const MAX_BYTES = 2 ** 30;
const MAX_FINDINGS = 5_000_000;
/** Chunks sent and not yet read. More would only take memory. */
const CHUNKS_AHEAD = 8;

function readOptions({ seeds = "", anchors = [], columns = {}, maxFindings, onCsv }: AuditOptions) {
  checkCount("maxFindings", maxFindings);
  const texts = [seeds].flat();
  const pairs = Object.entries(columns).flat();
  if (texts.some((text) => typeof text !== "string")) throw wrongType("seeds", "string", seeds);
  if (pairs.some((text) => typeof text !== "string")) throw wrongType("columns", "string", columns);
  if (!Array.isArray(anchors)) throw wrongType("anchors", "array", anchors);
  const most = maxFindings === undefined ? undefined : Math.min(maxFindings, MAX_FINDINGS);
  const settings: Parameters<Calls["startAudit"]> = [
    texts.join("\n"),
    anchors,
    pairs,
    most,
    onCsv !== undefined,
  ];
  return settings;
}

function totalSize(files: readonly HistoryFile[]): number | null {
  if (!Array.isArray(files)) throw wrongType("files", "array", files);
  if (files.length === 0) throw verifierError({ code: "missing_field", field: "files" });
  const sizes = files.map((file) => sizeOf(file?.data));
  const known = sizes.reduce((sum: number, size) => sum + (size ?? 0), 0);
  if (known > MAX_BYTES) throw verifierError({ code: "history_too_large", max: String(MAX_BYTES) });
  return sizes.includes(null) ? null : known;
}

export async function audit(
  pool: Pool,
  files: readonly HistoryFile[],
  options: AuditOptions,
): Promise<AuditReport> {
  const { signal, onCsv } = options;
  const total = totalSize(files);
  // Without a listener, a Node stream that fails before it is read would end the process. The error
  // is not lost: reading the stream throws it.
  for (const file of files) (file?.data as Partial<NodeJS.EventEmitter>)?.on?.("error", () => {});
  checkOptions(options, "seeds", "anchors", "columns", "maxFindings", "onCsv");
  const settings = readOptions(options);
  signal?.throwIfAborted();
  const runner = pool.take(options.workers);
  const wait = <Value>(promise: Promise<Value>) => unlessAborted(promise, signal);
  const progress = progressReporter(options);
  const write = (csv = "") => csv && onCsv?.(csv);
  let read = 0;
  const measure = () => ({ done: Math.min(read, total ?? read), total });

  async function feed({ name, data }: HistoryFile) {
    const hash = new WasmObject(() => new Sha256());
    const convert = toUtf8();
    const spent: Uint8Array[] = [];
    const source = chunks(data, spent);
    const sent: Promise<string>[] = [];
    const push = async (chunk?: Uint8Array) => {
      const [csv, returned] = await runner.call("push", ...convert(chunk));
      spent.push(returned);
      return csv;
    };
    try {
      await wait(runner.call("startFile", String(name ?? "")));
      for (let next = await wait(source.next()); !next.done; next = await wait(source.next())) {
        const chunk = next.value;
        hash.use((hash) => hash.update(chunk));
        read += chunk.length;
        sent.push(abandonable(push(chunk)));
        if (sent.length > CHUNKS_AHEAD) write(await wait(sent.shift() as Promise<string>));
        progress(measure);
      }
      const digest = hash.use((hash) => hash.digest());
      sent.push(abandonable(push()), abandonable(runner.call("endFile", digest)));
      for (const csv of sent) write(await wait(csv));
    } finally {
      hash.free();
      abandonable(source.return(undefined));
    }
  }

  try {
    await wait(runner.call("startAudit", ...settings));
    for (const file of files) await feed(file);
    for (let hasMore = true; hasMore; ) {
      const step = await wait(runner.call("step"));
      write(step.csv);
      hasMore = step.hasMore;
      progress(measure);
    }
    const report: AuditReport = JSON.parse(await wait(runner.call("finishAudit")));
    progress(measure, true);
    const problem = report.summary.total === 0 ? report.files[0]?.problem : null;
    if (problem) throw verifierError({ ...problem, files: report.files });
    return report;
  } finally {
    // Wasm memory never shrinks, so a worker that has held a history is not kept.
    runner.stop();
  }
}
