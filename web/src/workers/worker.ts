/** A worker's script, in a browser or in Node. Its first message is the compiled module. */
import { initSync } from "../../wasm/whole/glue.js";
import { buffersIn, createCalls, type Message, perform } from "./calls.js";
import { nodeModule } from "./node.js";

const parent = nodeModule("node:worker_threads")?.parentPort;
const port = (parent ?? globalThis) as unknown as MessagePort;
const calls = createCalls();

port.addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Message>) => {
  if (!Array.isArray(data)) {
    initSync({ module: data });
    return port.postMessage({ value: "ready" });
  }
  const reply = perform(calls, data as Message);
  port.postMessage(reply, buffersIn(Object.values(reply).flat()));
});
