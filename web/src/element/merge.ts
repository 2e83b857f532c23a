/** Adds pasted fields to a form, without ever mixing the values of two bets. */
import { entries, keysOfRole, PAIR_KEYS, pick, without } from "../form.js";
import type { Form, Key, PasteKind } from "../generated.js";

/** What belongs to one bet, and not to the next on the same seeds. */
const OF_ONE_BET = keysOfRole("claim", "play", "money", "record", "label");

export interface Merged {
  form: Form;
  /** Whether values of another bet were dropped. */
  isOtherBet: boolean;
  /** Hashes that may be this bet's, and that the user must choose among or leave out. */
  rivalHashes?: string[];
}

/** A reader marks an unrevealed seed by putting the hash in its place. */
const isUnrevealed = (form: Form) =>
  Boolean(form.serverSeed) && form.serverSeed === form.serverSeedHash;

/** A copied dialog says “Dice”, and a link whose Dice it is. */
const kindOf = (game: string | undefined) => game?.split("/").at(-1);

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

  // A link may have no hash. The one that was waiting for this seed is all that can expose a swap.
  const isAwaited = same("clientSeed") && !old.serverSeed && !differs("serverSeedHash");
  const isSameGame = !old.game || kindOf(old.game) === kindOf(fresh.game);
  const isSameNumber = same("clientSeed") && same("nonce");

  let kept = without(old, keysOfRole("record"));
  if (old.source === "eye") kept = without(kept, ["claimed"]);
  const before = kept;
  if (isWholeBet && !isSamePair && !isAwaited) kept = {};
  else if (isWholeBet && (!isSameNumber || !isSameGame || fresh.source))
    kept = pick(old, ["serverSeed", "serverSeedHash"]);
  else if (isWholeBet) kept = before;
  else if (isSeveral && (isOtherPair || differs("gameHash"))) kept = pick(old, ["game"]);
  else if (differs("game")) kept = pick(old, keysOfRole("seed"));
  else if (isSeveral && (differs("nonce") || differs("round"))) kept = without(old, OF_ONE_BET);

  const form = { ...kept, ...fresh };
  const isOtherBet = entries(before).some(([key]) => form[key] === undefined);
  if (hasRivalHash) {
    const rivalHashes = [old.serverSeedHash ?? "", fresh.serverSeedHash ?? ""];
    return { form: without(form, ["serverSeedHash"]), isOtherBet, rivalHashes };
  }
  // Two seeds for one bet are a swap, unless the player used the client seed for two pairs.
  if (isSameNumber && old.serverSeedHash && !form.serverSeedHash)
    return { form, isOtherBet, rivalHashes: [old.serverSeedHash] };
  // A bet can be checked in part before its seed is revealed. A seed dialog has nothing to check.
  if (!form.serverSeed && form.nonce && (isUnrevealed(pasted) || isUnrevealed(current)))
    form.serverSeed = form.serverSeedHash;
  return { form, isOtherBet };
}
