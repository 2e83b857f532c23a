/** One worker, the same in a browser and in Node. */
import source from "embedded:worker";
import type { Reply } from "./calls.js";
import { nodeModule } from "./node.js";

export interface Thread {
  post(message: unknown, transfer?: ArrayBuffer[]): void;
  /** Whether it keeps a Node process alive. */
  hold(isHeld: boolean): void;
  terminate(): void;
}

let scriptUrl: string | undefined;

/** Throws, or calls `onError`, where the host forbids workers. */
export function spawn(onReply: (reply: Reply) => void, onError: (error: unknown) => void): Thread {
  const threads = nodeModule("node:worker_threads");
  if (threads) {
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onReply).on("error", onError).on("messageerror", onError);
    return {
      post: (message, transfer) => worker.postMessage(message, transfer),
      hold: (isHeld) => (isHeld ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }
  // A classic worker from a Blob is the only kind that a page on file:// can start.
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    event.preventDefault();
    onError(new Error((event as ErrorEvent).message ?? "The worker failed"));
  };
  return {
    post: (message, transfer) => worker.postMessage(message, { transfer }),
    hold() {},
    terminate: () => worker.terminate(),
  };
}
