// Audits one file, and prints the time that it took and the peak memory that it added.
import { createReadStream } from "node:fs";

/** @type {typeof import("../web/src/index.js")} */
const { load } = await import(new URL("../dist/index.js", import.meta.url).href);
const verifier = await load();
const [start, before] = [performance.now(), process.memoryUsage.rss()];
// The system's own record of the peak starts from that of the parent process.
let peak = before;
const sampler = setInterval(() => {
  peak = Math.max(peak, process.memoryUsage.rss());
}, 5);
await verifier.audit([{ name: "history", data: createReadStream(process.argv[2] ?? "") }]);
clearInterval(sampler);
const [ms, megabytes] = [performance.now() - start, Math.round((peak - before) / 1e6)];
console.log(JSON.stringify({ ms, megabytes }));
