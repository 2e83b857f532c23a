/** What an audit is given: its files, and the options that apply to them. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Input } from "../audit/inputs.js";
import { saveFile } from "../documents/deliver.js";
import {
  checkbox,
  type FieldContext,
  type FieldShape,
  fieldView,
  textBox,
} from "../element/field.js";
import { keyOfPath } from "../form.js";
import { label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { allGames, DEFAULT_OPERATOR, type Operator } from "../operators.js";
import { reveal } from "../text.js";
import { button, chip, group, note } from "../views/parts.js";
import type { ChosenInputs } from "./chosen.js";
import { columnMapper } from "./columns.js";
import { pickedInputs } from "./folders.js";
import { givenForm, givenValues } from "./given.js";
import { HISTORY } from "./messages.js";
import type { AuditState } from "./state.js";
import { template } from "./template.js";

/** More files than this are folded into one line. */
const FEW_FILES = 3;

function chosenList(t: Messages, state: AuditState): unknown {
  const [h, { list, replaced }] = [HISTORY[t.language], state.chosen];
  const item = (text: string, action: string, change: (chosen: ChosenInputs) => void) =>
    html`<li><span>${text}</span>${button(action, () => state.changeFiles(change), "quiet")}</li>`;
  const names = list.map((input) => item(reveal(input.name), h.remove, (all) => all.remove(input)));
  const others = replaced.map((old) =>
    item(h.replaced(reveal(old.name)), h.keepBoth, (all) => all.restore(old)),
  );
  const files = html`<ul class="chosen-files">${names}${others}</ul>`;
  if (list.length === 0) return nothing;
  return list.length > FEW_FILES ? group(h.files(list.length), others.length > 0, files) : files;
}

function help(t: Messages, { verifier }: AuditState): TemplateResult {
  const h = HISTORY[t.language];
  const saveTemplate = () =>
    saveFile(new File([template(allGames(verifier))], "template.csv", { type: "text/csv" }));
  return group(
    h.where,
    false,
    html`<p>${h.archive}</p>
      <p>${h.noExport} ${chip(h.template, saveTemplate)}</p>
      <h4>${h.log}</h4>
      <ol class="steps">${h.logSteps.map((step) => html`<li>${step}</li>`)}</ol>
      <p><b>⚠ ${h.logWarning}</b></p>`,
  );
}

export function filesPanel(t: Messages, state: AuditState): TemplateResult {
  const h = HISTORY[t.language];
  const onChoose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const inputs = pickedInputs(input.files);
    state.changeFiles((chosen) => chosen.add(inputs));
    input.value = "";
  };
  const picker = (id: string, title: string, look?: string) => {
    const pick = ({ target }: Event) =>
      (target as Element).parentElement?.querySelector<HTMLElement>(`#${id}`)?.click();
    return html`<button type="button" class=${look ?? nothing} @click=${pick}>${title}</button>
      <input id=${id} type="file" multiple ?webkitdirectory=${id === "folder"} hidden @change=${onChoose} />`;
  };
  const isBlank = state.inputs.length === 0;
  const onRows = (rows: string, event: Event) => {
    state.typing.notice(event, "claimed");
    state.paste(h.pasted, rows);
  };
  const pasteRows = group(
    h.paste,
    false,
    textBox("pasted", h.pasteLabel, state.texts.pasted, 4, onRows),
  );
  return html`<div class="panel" part="files">
    <div class=${isBlank ? "drop" : "drop small"}>
      ${isBlank ? html`<p>${h.drop}</p>` : nothing}
      <div class="controls">
        ${picker("files", isBlank ? h.choose : h.add, isBlank ? "primary" : undefined)}
        ${picker("folder", h.chooseFolder, "quiet")}
      </div>
    </div>
    ${chosenList(t, state)}
    ${state.chosen.list.length === 0 || state.texts.pasted ? pasteRows : nothing}
    ${isBlank ? help(t, state) : nothing}
  </div>`;
}

export function seedsBox(t: Messages, state: AuditState): TemplateResult {
  const h = HISTORY[t.language];
  const setSeeds = (seeds: string) =>
    state.change(() => {
      state.texts.seeds = seeds;
    });
  const onInput = (seeds: string, event: Event) => {
    state.typing.notice(event, "serverSeed");
    setSeeds(seeds);
  };
  const late = state.report?.unrevealed.flatMap(({ serverSeed }) => serverSeed ?? []) ?? [];
  const useLate = () => setSeeds([state.texts.seeds, ...late].join("\n").trim());
  return html`${textBox("seeds", h.seedsLabel, state.texts.seeds, 2, onInput)}
    ${late.length > 0 ? button(h.useSeeds, useLate) : nothing}`;
}

function fieldContext(t: Messages, state: AuditState): FieldContext {
  const { given: form, typing, error } = state;
  return {
    t,
    form,
    typing,
    prefix: "history-",
    edit: (changes) => state.give(changes),
    errorAt: ({ name }) =>
      error && keyOfPath(error.field) === name && !typing.key ? error : undefined,
  };
}

export function anchorFields(t: Messages, state: AuditState): TemplateResult {
  const choices = state.verifier.chains().map(({ id }) => id);
  const fields: FieldShape[] = [
    { name: "chain", kind: "choice", choices, default: state.chain },
    { name: "anchorHash", kind: "hash" },
    { name: "anchorRound", kind: "whole" },
  ];
  const onTrust = (isTrusted: boolean) =>
    state.change(() => {
      state.isTrusted = isTrusted;
    });
  return html`<div class="fields">${fields.map((field) => fieldView(fieldContext(t, state), field))}</div>
    ${checkbox("trustAnchor", label(t, "trustAnchor"), state.isTrusted, onTrust)}`;
}

/** A group whose values are applied is open. `elsewhere` is the box that the answer shows itself. */
export function optionsPanel(t: Messages, state: AuditState, elsewhere?: string): unknown {
  const [h, games] = [HISTORY[t.language], allGames(state.verifier)];
  const isGiven = Object.keys(givenValues(games, state.given, state.operator)).length > 0;
  if (state.inputs.length === 0 && !isGiven && !state.given.anchorHash && !state.texts.seeds)
    return nothing;
  const mapper = (input: Input, index: number) => {
    const reports = state.files.filter((file) => (file.container ?? file.name) === input.name);
    const isAskedFor = elsewhere === "columns";
    return columnMapper(t, { ...input, reports, isAskedFor }, `column-${index}`, (columns) =>
      state.change(() => {
        input.columns = columns;
      }),
    );
  };
  const choose = (operator: Operator) => {
    state.operator = operator;
    state.give({ game: "" });
  };
  const clear = () => {
    const { chain, anchorHash, anchorRound } = state.given;
    state.given = { chain, anchorHash, anchorRound };
    choose(DEFAULT_OPERATOR);
  };
  const given = html`${note(h.givenHelp)}
    ${givenForm(fieldContext(t, state), games, { operator: state.operator, choose })}
    ${isGiven ? button(t.form.clear, clear) : nothing}`;
  const lacksColumns = state.files.some((file) => file.problem?.code === "missing_columns");
  return html`<div class="panel options" part="options">
    ${state.inputs.map(mapper)}
    ${group(h.given, isGiven || lacksColumns, given)}
    ${elsewhere === "seeds" ? nothing : group(h.seeds, Boolean(state.texts.seeds), seedsBox(t, state))}
    ${elsewhere === "anchor" ? nothing : group(h.anchor, Boolean(state.given.anchorHash), anchorFields(t, state))}
  </div>`;
}
