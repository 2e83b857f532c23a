/** Runs a form through the verifier, and finds every field that is wrong, not just the first. */
import { type ErrorDetails, isVerifierError } from "../errors.js";
import { keyOfPath, pick, without } from "../form.js";
import type { Field, Form, GameInfo, Key, Report } from "../generated.js";
import type { BetRequest, Verifier } from "../types.js";

export type FieldErrors = Map<Key | undefined, ErrorDetails>;

export interface Evaluation {
  /** Only when nothing is wrong. */
  report?: Report;
  /** What can be drawn, even if the claim or the play is wrong. Its verdict is never shown. */
  drawable?: Report;
  errors: FieldErrors;
}

const MONEY_KEYS: readonly Key[] = ["amount", "paid", "claimedMultiplier", "edge"];

export const isOfPayout = (field: Field) =>
  field.path.startsWith("play.") || MONEY_KEYS.includes(field.name);
export const isParam = (field: Field) => field.path.startsWith("params.");

/** The fields that the game has in the form's mode. */
export function fieldsOf(game: GameInfo, form: Form): Field[] {
  const modes = game.fields.find((field) => field.name === "mode");
  const mode = modes?.choices.find((choice) => choice === (form.mode || modes.default));
  return game.fields.filter(
    ({ modes }) => modes.length === 0 || mode === undefined || modes.includes(mode),
  );
}

export function evaluate(
  verifier: Verifier,
  game: GameInfo | undefined,
  given: Form,
  extra: Partial<BetRequest>,
): Evaluation {
  const errors: FieldErrors = new Map();
  const fields = game?.fields ?? [];
  const ofPlay = fields.filter(isOfPayout).map((field) => field.name);
  let form = given;
  let isTrueToSeeds = true;
  for (let tries = 0; tries <= fields.length; tries++) {
    try {
      const report = verifier.verify({ ...verifier.toRequest(form), ...extra });
      return {
        errors,
        report: errors.size === 0 ? report : undefined,
        drawable: isTrueToSeeds ? report : undefined,
      };
    } catch (error) {
      if (!isVerifierError(error)) throw error;
      const key = keyOfPath(error.field);
      const field = fields.find(({ name }) => name === key);
      if (errors.has(key)) break;
      // A correction worked out from stand-in seeds would be nonsense.
      errors.set(key, isTrueToSeeds ? error : { ...error, hints: [] });
      if (!key || !field) break;
      const isOfPlay = ofPlay.includes(key) && !(key === "edge" && game?.chained);
      isTrueToSeeds &&= isOfPlay || key === "claimed" || key === "serverSeedHash";
      // Go on without the field and what depends on it, or with the example's value standing in.
      const dependents: Key[] = isParam(field)
        ? ["claimed", ...ofPlay]
        : isOfPlay && !form[key]
          ? ofPlay
          : [];
      form = {
        ...without(form, [key, ...dependents]),
        ...pick(field.required ? (game?.example ?? {}) : {}, [key]),
      };
    }
  }
  return { errors };
}
