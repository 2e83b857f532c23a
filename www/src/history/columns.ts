/** Lets the user say which of a file's columns is which. */
import { html, noChange, nothing } from "lit-html";
import { inputValue } from "../../../web/src/element/field.js";
import { BET_KEYS, COLUMNS, type FileReport, ROLES } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import type { BetKey } from "../../../web/src/types.js";
import type { Page } from "../tool.js";
import { MAIN_KEYS } from "./sources.js";

const KEYS = [
  ...MAIN_KEYS,
  ...BET_KEYS.filter((key) => ROLES[key] !== "record" && !MAIN_KEYS.includes(key)),
];

/** `columns` maps each of our column names to the file's header that the user chose for it. */
export function columnMapper(
  { t, p }: Page,
  files: FileReport[],
  columns: Record<string, string>,
  choose: (columns: Record<string, string>) => void,
): unknown {
  const isStuck = (file: FileReport) => file.problem !== null && file.header.length > 0;
  const chosen = Object.values(columns);
  const unknown = files.flatMap((file) =>
    isStuck(file)
      ? file.header
      : [...file.ignored, ...file.header.filter((header) => chosen.includes(header))],
  );
  const headers = [...new Set(unknown)].filter(Boolean);
  if (headers.length === 0) return nothing;
  const select = (header: string, index: number) => {
    const onChange = (event: Event) => {
      const others = Object.entries(columns).filter(([, other]) => other !== header);
      choose(
        Object.fromEntries(inputValue(event) ? [...others, [inputValue(event), header]] : others),
      );
    };
    const option = (key: BetKey) => {
      const name = COLUMNS[key];
      const isChosen = columns[name] === header;
      return html`<option value=${name} .selected=${isChosen}>${label(t, key)}</option>`;
    };
    return html`<div class="field">
      <label for="column-${index}">${header}</label>
      <select id="column-${index}" @change=${onChange}>
        <option value="">${p.history.automatic}</option>
        ${KEYS.map(option)}
      </select>
    </div>`;
  };
  return html`<details class="group" .open=${files.some(isStuck) || noChange}>
    <summary>${p.history.columns}</summary>
    <div class="fields">${headers.map(select)}</div>
  </details>`;
}
