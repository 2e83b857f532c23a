/** Walks, scans and audits that first load the whole module, which a bundler puts in a file of its own. */
import { takeInputs } from "./audit/inputs.js";
import { isVerifierError, verifierError } from "./errors.js";
import { type InternalVerifier, type JobName, LOCATE } from "./internal.js";
import type { JobOptions } from "./types.js";
import { unlessAborted } from "./workers/watch.js";

let whole: InternalVerifier | undefined;

async function loadWhole(): Promise<InternalVerifier> {
  try {
    whole = (await (await import("./whole.js")).load()) as InternalVerifier;
    return whole;
  } catch (cause) {
    throw isVerifierError(cause)
      ? cause
      : verifierError({ code: "not_loaded", got: String(cause) });
  }
}

/** The caller may change a request while the module loads. One that is no plain data is refused later. */
function asItIsNow<Request>(request: Request): Request {
  try {
    return structuredClone(request);
  } catch {
    return request;
  }
}

function deferred<Request, Options extends JobOptions, Result>(
  run: (whole: InternalVerifier, request: Request, options?: Options) => Promise<Result>,
) {
  return async (request: Request, options?: Options) => {
    if (whole) return run(whole, request, options);
    const [now, ownOptions] = [asItIsNow(request), options && { ...options }];
    return run(await unlessAborted(loadWhole(), options?.signal), now, ownOptions);
  };
}

export function deferredJobs(): Pick<InternalVerifier, JobName> {
  return {
    verifyRound: deferred((whole, ...job) => whole.verifyRound(...job)),
    walkChain: deferred((whole, ...job) => whole.walkChain(...job)),
    listRounds: deferred((whole, ...job) => whole.listRounds(...job)),
    scan: deferred((whole, ...job) => whole.scan(...job)),
    [LOCATE]: (request, results, options) =>
      deferred((whole) => whole[LOCATE](request, results, options))(undefined, options),
    async audit(files, options) {
      if (whole) return whole.audit(files, options);
      // Streams are taken in hand at once, since one may fail while the module loads.
      const [{ inputs, closeStreams }, ownOptions] = [takeInputs(files), { ...options }];
      const loaded = unlessAborted(loadWhole(), options?.signal);
      return loaded.then((whole) => whole.audit(inputs, ownOptions)).finally(closeStreams);
    },
  };
}
