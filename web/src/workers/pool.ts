/** Keeps workers warm between jobs. */
import { nodeModule } from "./node.js";
import { Runner } from "./runner.js";

const IDLE_MS = 20_000;
const MAX_WORKERS = 16;

export class Pool {
  #module: WebAssembly.Module;
  #idle = new Map<Runner, ReturnType<typeof setTimeout>>();
  #isForbidden = false;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** How many runners a job may use at once. */
  size(workers: number | undefined): number {
    const cores =
      globalThis.navigator?.hardwareConcurrency ??
      nodeModule("node:os")?.availableParallelism() ??
      1;
    return this.#isForbidden ? 1 : Math.max(1, Math.min(workers ?? cores, MAX_WORKERS));
  }

  take(workers: number | undefined): Runner {
    if (workers === 0 || this.#isForbidden) return new Runner();
    for (const [runner, timer] of this.#idle) {
      clearTimeout(timer);
      this.#idle.delete(runner);
      runner.hold(true);
      return runner;
    }
    return new Runner(this.#module, () => {
      this.#isForbidden = true;
    });
  }

  /** A runner that is still busy, as after a cancel, is stopped instead. */
  giveBack(runner: Runner): void {
    if (!runner.isOnWorker || runner.load > 0) {
      runner.stop();
      return;
    }
    const timer = setTimeout(() => {
      this.#idle.delete(runner);
      runner.stop();
    }, IDLE_MS);
    // Neither the worker nor its timer may keep Node from exiting.
    timer.unref?.();
    runner.hold(false);
    this.#idle.set(runner, timer);
  }
}
