/** Runs calls in order: on a worker if one will start, and otherwise in slices on this thread. */
import { explained } from "../errors.js";
import { buffersIn, type Calls, createCalls, type Message, perform, type Reply } from "./calls.js";
import { spawn, type Thread } from "./thread.js";
import { nextTurn } from "./turns.js";

export class Runner {
  /** Whether its worker has started and still runs. */
  isOnWorker = false;
  /** How many calls are unanswered. */
  load = 0;
  #thread?: Thread;
  #waiting: ((reply: Reply) => void)[] = [];
  #local?: Calls;
  #queue: Promise<unknown> = Promise.resolve();
  #started: Promise<void> = Promise.resolve();
  #isStopped = false;

  /** Without a module, it uses no worker. */
  constructor(module?: WebAssembly.Module, onForbidden?: () => void) {
    if (!module) return;
    this.#started = new Promise<Reply>((resolve) => {
      this.#waiting.push(resolve);
      this.#thread = spawn(
        (reply) => this.#waiting.shift()?.(reply),
        (thrown) => this.#fail(thrown),
      );
      this.#thread.post(module);
    })
      .catch((thrown): Reply => ({ thrown }))
      .then((reply) => {
        this.isOnWorker = "value" in reply;
        if (this.isOnWorker || this.#isStopped) return;
        this.#thread?.terminate();
        onForbidden?.();
      });
  }

  /** Byte arrays among the arguments move to the worker, and are empty here afterwards. */
  async call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    this.load++;
    await this.#started;
    const reply = await (this.isOnWorker
      ? this.#post([name, ...args])
      : this.#slice([name, ...args]));
    this.load--;
    if ("value" in reply) return reply.value as ReturnType<Calls[Name]>;
    throw explained(reply.thrown);
  }

  hold(isHeld: boolean): void {
    this.#thread?.hold(isHeld);
  }

  stop(): void {
    this.#isStopped = true;
    this.#thread?.terminate();
    this.#local?.dispose();
    this.#fail(new Error("Stopped"));
  }

  #post(message: Message): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#thread?.post(message, buffersIn(message));
    });
  }

  #slice(message: Message): Promise<Reply> {
    const reply = this.#queue.then(nextTurn).then((): Reply => {
      this.#local ??= createCalls();
      return this.#isStopped ? { thrown: new Error("Stopped") } : perform(this.#local, message);
    });
    this.#queue = reply;
    return reply;
  }

  #fail(thrown: unknown): void {
    this.isOnWorker = false;
    for (const resolve of this.#waiting.splice(0)) resolve({ thrown });
  }
}
