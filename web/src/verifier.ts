/** The facade over the whole module's glue. */
import * as wasm from "../wasm/whole/glue.js";
import { decodeText } from "./audit/encoding.js";
import { audit } from "./audit/run.js";
import { betMethods } from "./bet-methods.js";
import { isProblem, isVerifierError, needsLaterHash, verifierError } from "./errors.js";
import { callWasm, WasmObject } from "./instance.js";
import { DECODE_TEXT, LOCATE, VERIFY_GUESSED, type WholeVerifier } from "./internal.js";
import type { Anchor, JobOptions, RoundList } from "./types.js";
import { Pool } from "./workers/pool.js";
import { runJob } from "./workers/schedule.js";

/** Multipliers below this repeat so often that a long list shares their strings. */
const SHARED_HUNDREDTHS = 10_000;

function toRoundList([hundredths, hashes, hashEvery]: [Float64Array, string, number]): RoundList {
  const text = (value: number) =>
    `${Math.floor(value / 100)}.${String(value % 100).padStart(2, "0")}`;
  const shared: string[] = new Array(SHARED_HUNDREDTHS);
  const multipliers: string[] = new Array(hundredths.length);
  hundredths.forEach((value, index) => {
    if (value < SHARED_HUNDREDTHS) shared[value] ??= text(value);
    multipliers[index] = shared[value] ?? text(value);
  });
  return { multipliers, hashes: JSON.parse(hashes), hashEvery };
}

export function createVerifier(module: WebAssembly.Module): WholeVerifier {
  const pool = new Pool(module);
  let prover: WasmObject<wasm.Prover> | undefined;
  /** The prover remembers the hashes that it has proved, so it is kept for as long as it lasts. */
  const prove = (start: (prover: wasm.Prover) => wasm.Job) => {
    if (!prover || prover.isLost) prover = new WasmObject(() => new wasm.Prover());
    return prover.use(start);
  };
  const run = (job: () => wasm.Job, options: JobOptions = {}) => runJob(pool, job, options);
  /** Runs a job on a round. If only its number is given, a later anchor may give its hash. */
  const runOnRound = async (
    job: (request: object) => wasm.Job,
    request: { anchor?: Anchor },
    options?: JobOptions,
  ) => {
    try {
      return await run(() => job(request), options);
    } catch (error) {
      if (!isVerifierError(error) || !needsLaterHash(error) || !request.anchor) throw error;
      const found = await run(() => prove((prover) => prover.findRound(request)), options);
      if (isProblem(found)) throw verifierError(found);
      return run(() => job({ ...request, gameHash: found, anchor: undefined }), options);
    }
  };
  const verifyRound = (request: object) => prove((prover) => prover.verifyRound(request));
  const walkChain = (request: object) => prove((prover) => prover.walkChain(request));
  return {
    ...betMethods(),
    verifyRound: (request, options) => runOnRound(verifyRound, request, options).then(JSON.parse),
    walkChain: (request, options) => runOnRound(walkChain, request, options).then(JSON.parse),
    listRounds: (request, options) =>
      runOnRound(wasm.listRounds, request, options).then(toRoundList),
    scan: (request, options) => run(() => wasm.scan(request), options).then(JSON.parse),
    audit: (files, options = {}) => audit(pool, files, options),
    [DECODE_TEXT]: decodeText,
    [VERIFY_GUESSED]: (request) =>
      JSON.parse(callWasm(() => wasm.verifyInGuessedEncoding(request))),
    [LOCATE]: (request, results, options) =>
      run(() => wasm.locate(request, results), options).then(JSON.parse),
  };
}
