/** Hands a core job's tasks to runners, and their answers back in order. */
import type { Job } from "../../wasm/whole/glue.js";
import { WasmObject } from "../instance.js";
import type { JobOptions } from "../types.js";
import type { Pool } from "./pool.js";
import type { Runner } from "./runner.js";
import { abandonable, checkOptions, progressReporter, unlessAborted } from "./watch.js";

/** Task sizes, in units of about 2 ms. A slice blocks the page, so it is kept short. */
const SLICE = 3;
const WORKER_TASK = 12;
/** A worker has more tasks queued behind its present one, so it never waits for this thread. */
const TASKS_PER_RUNNER = 3;

export async function runJob(
  pool: Pool,
  create: () => Job,
  options: JobOptions,
): Promise<ReturnType<Job["finish"]>> {
  const { signal, workers } = options;
  checkOptions(options);
  signal?.throwIfAborted();
  const job = new WasmObject(create);
  const report = progressReporter(options);
  const progress = () => job.use((job) => job.progress());
  const runners: Runner[] = [];
  const answers: Promise<Uint8Array>[] = [];

  const leastBusy = (): Runner => {
    const [best] = runners.sort((a, b) => a.load - b.load);
    if (best && (best.load === 0 || runners.length >= pool.size(workers))) return best;
    const added = pool.take(workers);
    runners.push(added);
    return added;
  };
  const handOut = () => {
    while (answers.length < TASKS_PER_RUNNER * pool.size(workers)) {
      const size = runners.some((runner) => runner.isOnWorker) ? WORKER_TASK : SLICE;
      const task = job.use((job) => job.nextTask(size));
      if (!task) break;
      answers.push(abandonable(leastBusy().call("runTask", task)));
    }
    return answers.shift();
  };

  try {
    for (let answer = handOut(); answer; answer = handOut()) {
      const bytes = await unlessAborted(answer, signal);
      job.use((job) => job.accept(bytes));
      report(progress);
    }
    report(progress, true);
  } catch (error) {
    job.free();
    throw error;
  } finally {
    for (const runner of runners) pool.giveBack(runner);
  }
  return job.use((job) => job.finish());
}
