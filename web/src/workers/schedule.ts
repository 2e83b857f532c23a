/** Hands a core job's tasks to runners, and their answers back in order. */
import type { Job } from "../../wasm/glue.js";
import { guarded } from "../errors.js";
import type { JobOptions } from "../types.js";
import type { Pool } from "./pool.js";
import type { Runner } from "./runner.js";
import { abandonable, checkOptions, progressReporter, unlessAborted } from "./watch.js";

/** Task sizes, in units of about 2 ms. A slice blocks the page, so it is kept short. */
const SLICE = 3;
const WORKER_TASK = 12;
/** With a task queued behind the one that it runs, a worker never waits for this thread. */
const TASKS_PER_RUNNER = 3;

export async function runJob(
  pool: Pool,
  create: () => Job,
  options: JobOptions,
): Promise<ReturnType<Job["finish"]>> {
  const { signal, workers } = options;
  checkOptions(options);
  signal?.throwIfAborted();
  const job = guarded(create);
  const report = progressReporter(options);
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
      const task = job.nextTask(runners.some((runner) => runner.isOnWorker) ? WORKER_TASK : SLICE);
      if (!task) break;
      answers.push(abandonable(leastBusy().call("runTask", task)));
    }
    return answers.shift();
  };

  try {
    for (let answer = handOut(); answer; answer = handOut()) {
      job.accept(await unlessAborted(answer, signal));
      report(() => job.progress());
    }
    report(() => job.progress(), true);
  } catch (error) {
    job.free();
    throw error;
  } finally {
    for (const runner of runners) pool.giveBack(runner);
  }
  return job.finish();
}
