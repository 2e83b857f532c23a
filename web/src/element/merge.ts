/** Adds pasted fields to a form, without ever mixing the values of two bets. */
import { entries, keysOfRole, PAIR_KEYS, pick, without } from "../form.js";
import type { Form, Key, PasteKind } from "../generated.js";

/** What belongs to one bet, and not to the next on the same seeds. */
const OF_ONE_BET = keysOfRole("claim", "play", "money", "record", "label");

export interface Merged {
  form: Form;
  /** Whether values of another bet were dropped. */
  isOtherBet: boolean;
  /** The hash that was waiting for its seed, and another one that came with the paste. */
  rivalHashes?: [string, string];
}

/** A reader marks an unrevealed seed by putting the hash in its place. */
const isUnrevealed = (form: Form) =>
  Boolean(form.serverSeed) && form.serverSeed === form.serverSeedHash;

function stated(form: Form): Form {
  const filled = Object.fromEntries(entries(form).filter(([, text]) => text));
  return isUnrevealed(form) ? without(filled, ["serverSeed"]) : filled;
}

export function merge(current: Form, pasted: Form, kind: PasteKind): Merged {
  const [old, fresh] = [stated(current), stated(pasted)];
  const both = (key: Key) => old[key] !== undefined && fresh[key] !== undefined;
  const same = (key: Key) =>
    both(key) && old[key]?.trim().toLowerCase() === fresh[key]?.trim().toLowerCase();
  const differs = (key: Key) => both(key) && !same(key);

  // One value alone is a correction, or the seed that was missing.
  const isSeveral = entries(fresh).length > 1;
  const isSamePair = same("serverSeed") || same("serverSeedHash");
  // A hash noted before play is the player's evidence, so a paste never replaces it unasked.
  const hasRivalHash =
    isSeveral && differs("serverSeedHash") && !old.serverSeed && !differs("clientSeed");
  const isOtherPair = !isSamePair && !hasRivalHash && PAIR_KEYS.some(differs);
  const isWholeBet = kind !== "text" && fresh.game && (fresh.nonce || fresh.gameHash);

  let kept = without(old, keysOfRole("record"));
  if (old.source === "eye") kept = without(kept, ["claimed"]);
  const before = kept;
  if (isWholeBet) kept = isSamePair ? pick(old, ["serverSeed", "serverSeedHash"]) : {};
  else if (isSeveral && (isOtherPair || differs("gameHash"))) kept = pick(old, ["game"]);
  else if (differs("game")) kept = pick(old, keysOfRole("seed"));
  else if (isSeveral && (differs("nonce") || differs("round"))) kept = without(old, OF_ONE_BET);

  const form = { ...kept, ...fresh };
  const isOtherBet = entries(before).some(([key]) => form[key] === undefined);
  if (hasRivalHash) {
    const rivalHashes: [string, string] = [old.serverSeedHash ?? "", fresh.serverSeedHash ?? ""];
    return { form: without(form, ["serverSeedHash"]), isOtherBet, rivalHashes };
  }
  // A bet can be checked in part before its seed is revealed. A seed dialog has nothing to check.
  if (!form.serverSeed && form.nonce && (isUnrevealed(pasted) || isUnrevealed(current)))
    form.serverSeed = form.serverSeedHash;
  return { form, isOtherBet };
}
