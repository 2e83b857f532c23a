/** Runs a form through the verifier, and finds every field that is wrong, not just the first. */
import { type ErrorDetails, isVerifierError } from "../errors.js";
import { keyOfPath, pick, without } from "../form.js";
import type { Field, Form, GameInfo, Key, Report } from "../generated.js";
import type { BetRequest, Verifier } from "../types.js";

export type FieldErrors = Map<Key | undefined, ErrorDetails>;

export interface Evaluation {
  /** Present only when no field has an error. */
  report?: Report;
  /** A report to draw the board from, even if the claim or play is bad. Never show its verdict. */
  drawable?: Report;
  errors: FieldErrors;
}

export const isOfPayout = ({ role }: Field) => role === "play" || role === "money";
export const isParam = ({ role }: Field) => role === "setting";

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
      // Once an example's value has replaced a seed or setting, hints would be about another bet.
      errors.set(key, isTrueToSeeds ? error : { ...error, hints: [] });
      if (!key || !field) break;
      const isOfPlay = ofPlay.includes(key) && !(key === "edge" && game?.chained);
      isTrueToSeeds &&= isOfPlay || key === "claimed" || key === "serverSeedHash";
      // To find further errors, try again without this field and those that depend on it. A
      // required field takes its value from the game's example.
      let dependents: Key[] = [];
      if (isParam(field)) dependents = ["claimed", ...ofPlay];
      else if (isOfPlay && !form[key]) dependents = ofPlay;
      form = {
        ...without(form, [key, ...dependents]),
        ...pick(field.required ? (game?.example ?? {}) : {}, [key]),
      };
    }
  }
  return { errors };
}
