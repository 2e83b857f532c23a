/** The values that are the same in every row, which the user gives once. */
import { html, type TemplateResult } from "lit-html";
import {
  type FieldContext,
  type FieldShape,
  fieldView,
  inputValue,
} from "../../../web/src/element/field.js";
import { BET_KEYS, COLUMNS, type Form, type GameInfo } from "../../../web/src/generated.js";
import { gameName, label } from "../../../web/src/messages/describe.js";
import { SEED_FIELDS } from "../tool.js";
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

export function givenValues(games: GameInfo[], form: Form): Record<string, string> {
  const names = ["game", ...fieldsFor(games, form).map(({ name }) => name)];
  const keys = BET_KEYS.filter((key) => names.includes(key) && form[key]);
  return Object.fromEntries(keys.map((key) => [COLUMNS[key], form[key] ?? ""]));
}

export function givenForm(context: FieldContext, games: GameInfo[]): TemplateResult {
  const { t, form, prefix, edit } = context;
  const h = HISTORY[t.language];
  const option = ({ id }: GameInfo) =>
    html`<option value=${id} .selected=${id === form.game}>${gameName(games, id)}</option>`;
  return html`<p class="note">${h.givenHelp}</p>
    <div class="fields">
      <div class="field">
        <label for="${prefix}game">${label(t, "game")}</label>
        <select id="${prefix}game" @change=${(event: Event) => edit({ game: inputValue(event) })}>
          <option value="">${h.fromRows}</option>
          ${games.map(option)}
        </select>
      </div>
      ${fieldsFor(games, form).map((field) => fieldView(context, field))}
    </div>`;
}
