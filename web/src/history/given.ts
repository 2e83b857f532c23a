/** The values that are the same in every row, which the user gives once. */
import { html, type TemplateResult } from "lit-html";
import {
  type FieldContext,
  type FieldShape,
  fieldView,
  inputValue,
  SEED_FIELDS,
} from "../element/field.js";
import { BET_KEYS, CASINOS, COLUMNS, type Form, type GameInfo } from "../generated.js";
import { label } from "../messages/describe.js";
import { DEFAULT_OPERATOR, OPERATORS, type Operator } from "../operators.js";

import { HISTORY } from "./messages.js";

/** None has a value to start from, since any value would be given for every row. */
function fieldsFor(games: GameInfo[], form: Form): FieldShape[] {
  const game = games.find(({ id }) => id === form.game);
  const own = (game?.fields ?? []).filter(
    ({ name, role, kind }) =>
      name === "amount" || (kind !== "list" && (role === "setting" || role === "play")),
  );
  const optional = own.map((field) => ({ ...field, required: false, default: null }));
  return [...(game?.chained ? [] : SEED_FIELDS), ...optional];
}

export function givenValues(
  games: GameInfo[],
  form: Form,
  operator: Operator,
): Record<string, string> {
  const names = ["game", ...fieldsFor(games, form).map(({ name }) => name)];
  const keys = BET_KEYS.filter((key) => names.includes(key) && form[key]);
  const values = Object.fromEntries(keys.map((key) => [COLUMNS[key], form[key] ?? ""]));
  return operator === DEFAULT_OPERATOR ? values : { operator, ...values };
}

/** The casino of the rows that name none. */
interface CasinoChoice {
  operator: Operator;
  choose(operator: Operator): void;
}

function casinoField({ t, prefix }: FieldContext, { operator, choose }: CasinoChoice) {
  const option = (id: Operator) =>
    html`<option value=${id} .selected=${id === operator}>${CASINOS[id]}</option>`;
  return html`<div class="field">
    <label for="${prefix}operator">${t.verdicts.casino}</label>
    <select id="${prefix}operator" @change=${(event: Event) => choose(inputValue(event) as Operator)}>
      ${OPERATORS.map(option)}
    </select>
  </div>`;
}

export function givenForm(
  context: FieldContext,
  games: GameInfo[],
  casino: CasinoChoice,
): TemplateResult {
  const { t, form, prefix, edit } = context;
  const h = HISTORY[t.language];
  const own = games.filter(({ operator }) => operator === casino.operator);
  const option = ({ id, name }: GameInfo) =>
    html`<option value=${id} .selected=${id === form.game}>${name}</option>`;
  return html`<div class="fields">
      ${casinoField(context, casino)}
      <div class="field">
        <label for="${prefix}game">${label(t, "game")}</label>
        <select id="${prefix}game" @change=${(event: Event) => edit({ game: inputValue(event) })}>
          <option value="" .selected=${!form.game}>${h.fromRows}</option>
          ${own.map(option)}
        </select>
      </div>
      ${fieldsFor(games, form).map((field) => fieldView(context, field))}
    </div>`;
}
