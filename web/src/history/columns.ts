/** Lets the user say which of a file's columns is which. */
import { html, nothing } from "lit-html";
import { inputValue } from "../element/field.js";
import { BET_KEYS, COLUMNS, type FileReport, ROLES } from "../generated.js";
import { label } from "../messages/describe.js";
import { columnLabel } from "../messages/describe-input.js";
import type { Messages } from "../messages/index.js";
import { reveal } from "../text.js";
import type { Columns } from "../types.js";
import { button, group } from "../views/parts.js";
import { HISTORY } from "./messages.js";
import { MAIN_KEYS } from "./template.js";

const OTHER_KEYS = BET_KEYS.filter(
  (key) => !["record", "label"].includes(ROLES[key]) && !MAIN_KEYS.includes(key),
);

/** One input, and the last reports on the files in it. */
interface Mapped {
  name: string;
  columns?: Columns;
  reports: FileReport[];
  /** Whether the answer asks for a column. */
  isAskedFor: boolean;
}

export function columnMapper(
  t: Messages,
  { name, columns = {}, reports, isAskedFor }: Mapped,
  prefix: string,
  choose: (columns: Columns) => void,
): unknown {
  const h = HISTORY[t.language];
  const chosen = Object.values(columns);
  const found = reports.flatMap((file) => [...file.header, ...file.ignored]);
  const headers = [...new Set([...found, ...chosen])].filter(Boolean);
  if (headers.length === 0) return nothing;
  const choices = [
    ...MAIN_KEYS.map((key) => [COLUMNS[key], label(t, key)] as const),
    ...["id", "time", "currency", "operator"].map((name) => [name, columnLabel(t, name)] as const),
    ...OTHER_KEYS.map((key) => [COLUMNS[key], label(t, key)] as const),
  ];
  const select = (header: string, index: number) => {
    const onChange = (event: Event) => {
      const others = Object.entries(columns).filter(([, other]) => other !== header);
      const column = inputValue(event);
      choose(Object.fromEntries(column ? [...others, [column, header]] : others));
    };
    const option = ([column, title]: readonly [string, string]) =>
      html`<option value=${column} .selected=${columns[column] === header}>${title}</option>`;
    return html`<div class="field">
      <label for="${prefix}-${index}">${reveal(header)}</label>
      <select id="${prefix}-${index}" @change=${onChange}>
        <option value="" .selected=${!chosen.includes(header)}>${h.automatic}</option>
        ${choices.map(option)}
      </select>
    </div>`;
  };
  const needsHelp = (file: FileReport) =>
    (file.readable === 0 && (file.rows > 0 || file.problem !== null)) || file.leftOver.length > 0;
  const isOpen =
    chosen.length > 0 ||
    reports.some(needsHelp) ||
    (isAskedFor && reports.some((file) => file.ignored.length > 0));
  const reset = chosen.length > 0 ? button(h.resetColumns, () => choose({})) : nothing;
  return group(
    h.columns(reveal(name)),
    isOpen,
    html`<div class="fields">${headers.map(select)}</div>${reset}`,
  );
}
