/** A seed pair, checked without any bet. */
import { attempt, type ErrorDetails } from "../errors.js";
import { PAIR_KEYS, pick } from "../form.js";
import type { Form, Report } from "../generated.js";
import { DEFAULT_OPERATOR, gamesOf } from "../operators.js";
import type { Verifier } from "../types.js";

export interface PairCheck {
  /** The report on some bet of the pair. Only its hash check and that check's hints count. */
  report?: Report;
  error?: ErrorDetails;
  /** The hash of the seed, if the seed is revealed. */
  seedHash?: string;
  /** The hash that was given, if its seed is still secret. */
  secretHash?: string;
}

let last: { fields: string; check: PairCheck } | undefined;

function check(verifier: Verifier, pair: Form): PairCheck {
  const {
    claimed: _,
    serverSeedHash: __,
    ...example
  } = gamesOf(verifier, DEFAULT_OPERATOR)[0]?.example ?? {};
  const serverSeed = pair.serverSeed ?? pair.serverSeedHash;
  if (!serverSeed) return {};
  const { value: report, error } = attempt(() =>
    verifier.verify(verifier.toRequest({ ...example, ...pair, serverSeed })),
  );
  if (!report) return { error };
  return report.revealed
    ? { report, seedHash: report.working.seedHash ?? undefined }
    : { secretHash: pair.serverSeedHash?.replace(/\s/g, "").toLowerCase() };
}

/** It remembers the last pair, since the page asks at every redraw. */
export function checkPair(verifier: Verifier, form: Form): PairCheck {
  const pair = pick(form, PAIR_KEYS);
  const fields = JSON.stringify(pair);
  if (last?.fields !== fields) last = { fields, check: check(verifier, pair) };
  return last.check;
}
