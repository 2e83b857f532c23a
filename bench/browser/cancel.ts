/** Times a cancel from when it is due until the job rejects, with any wait for a busy page. */
import type { JobOptions, Verifier } from "../../web/src/types.js";
import { CLIENT_SEED, SERVER_SEED } from "./works.js";

const TRIES = 10;
const seeds = { serverSeed: SERVER_SEED, clientSeed: CLIENT_SEED };

async function* endlessHistory() {
  yield "game,server_seed,client_seed,nonce,result\n";
  for (let nonce = 1; ; nonce++) yield `dice,${SERVER_SEED},${CLIENT_SEED},${nonce},1.00\n`;
}

async function slowest(job: (options: JobOptions) => Promise<unknown>, workers?: number) {
  const delays = [];
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const [controller, wait] = [new AbortController(), 150 + 7 * attempt];
    const due = performance.now() + wait;
    setTimeout(() => controller.abort(), wait);
    const ending = await job({ signal: controller.signal, workers }).catch((reason) => reason);
    if (ending !== controller.signal.reason) throw new Error("The job ended before its cancel");
    delays.push(performance.now() - due);
  }
  return Math.max(...delays);
}

export async function cancelDelays(verifier: Verifier) {
  const jobs: Record<string, (options: JobOptions) => Promise<unknown>> = {
    Scan: (options) => verifier.scan({ game: "dice", ...seeds, from: 1, to: 1e9 }, options),
    "Chain walk": (options) => verifier.walkChain({ gameHash: SERVER_SEED }, options),
    Audit: (options) => verifier.audit([{ name: "endless.csv", data: endlessHistory() }], options),
  };
  const rows = [];
  for (const [name, job] of Object.entries(jobs))
    rows.push({ name, onWorkers: await slowest(job), inSlices: await slowest(job, 0) });
  return rows;
}
