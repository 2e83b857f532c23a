/** What the form of the bets tab comes to: a checked pair, a game with its settings, and a count. */
import {
  evaluate,
  type FieldErrors,
  fieldsOf,
  isParam,
} from "../../../web/src/element/evaluate.js";
import { exampleOf } from "../../../web/src/element/examples.js";
import { verifierError } from "../../../web/src/errors.js";
import { PAIR_KEYS, pick } from "../../../web/src/form.js";
import type { Field, Form, GameInfo } from "../../../web/src/generated.js";
import { viewOf } from "../../../web/src/views/index.js";
import { type Page, valuesOf } from "../tool.js";

/** As many as one scan can go through. */
const MAX_COUNT = 999_999_999;

export interface Plan {
  game: GameInfo;
  /** The fields that all the bets share. */
  bet: Form;
  count: number;
}

/** The fields that a player sets once for many bets: the settings, and a risk or a target. */
export function sharedFields({ verifier }: Page, game: GameInfo | undefined, form: Form): Field[] {
  const isFigure = game && viewOf(exampleOf(verifier, game).drawing).isFigure;
  const isShared = (field: Field) =>
    isParam(field) || (isFigure && ["risk", "direction", "target"].includes(field.name));
  return game ? fieldsOf(game, form).filter(isShared) : [];
}

/** Evaluates the last bet, since that has every field that the others do, and the count too. */
export function planOf(page: Page, form: Form): { plan?: Plan; errors: FieldErrors } {
  const game = page.games.find(({ id, chained }) => id === form.game && !chained);
  const shared = valuesOf(form, sharedFields(page, game, form));
  const bet = { ...pick(form, ["game", ...PAIR_KEYS]), ...shared };
  const { report, errors } = evaluate(page.verifier, game, { ...bet, nonce: form.count }, {});
  const count = Number(report?.inputs.nonce);
  const limits = { min: "1", max: String(MAX_COUNT) };
  const outOfRange = verifierError({ code: "out_of_range", got: form.count, ...limits });
  const unread = errors.get("nonce");
  errors.delete("nonce");
  if (unread) errors.set("count", { ...unread, ...limits });
  else if (count < 1 || count > MAX_COUNT) errors.set("count", outOfRange);
  const isUsable = game && report?.revealed && !report.shownChecks.isMoot && errors.size === 0;
  return { plan: isUsable ? { game, bet, count } : undefined, errors };
}
