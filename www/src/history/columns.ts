/** Lets the user say which of a file's columns is which. */
import { html, noChange, nothing } from "lit-html";
import { inputValue } from "../../../web/src/element/field.js";
import { BET_KEYS, COLUMNS, type FileReport, ROLES } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { reveal } from "../../../web/src/text.js";
import type { Columns } from "../../../web/src/types.js";
import { button } from "../../../web/src/views/parts.js";
import type { Page } from "../tool.js";
import { HISTORY } from "./messages.js";
import { MAIN_KEYS } from "./sources.js";

const OTHER_KEYS = BET_KEYS.filter((key) => ROLES[key] !== "record" && !MAIN_KEYS.includes(key));

/** One input, and the last reports on the files in it. */
interface Mapped {
  name: string;
  columns?: Columns;
  reports: FileReport[];
}

export function columnMapper(
  { t }: Page,
  { name, columns = {}, reports }: Mapped,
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
    ...Object.entries(h.labels),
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
  return html`<details class="group" .open=${chosen.length > 0 || reports.some(needsHelp) || noChange}>
    <summary>${h.columns(reveal(name))}</summary>
    <div class="fields">${headers.map(select)}</div>
    ${chosen.length > 0 ? button(h.resetColumns, () => choose({})) : nothing}
  </details>`;
}
