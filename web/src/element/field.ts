/** One labelled field, drawn from its description in the catalogue. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ErrorDetails } from "../errors.js";
import type { Field, Form, GameInfo } from "../generated.js";
import { describeError } from "../messages/errors.js";
import { type Messages, word } from "../messages/index.js";
import type { Paster } from "./paster.js";
import type { Typing } from "./typing.js";

export type FieldShape = Pick<Field, "name" | "kind"> & Partial<Field>;

export const SEED_FIELDS: FieldShape[] = [
  { name: "serverSeed", kind: "text" },
  { name: "serverSeedHash", kind: "hash" },
  { name: "clientSeed", kind: "text" },
];

export interface FieldContext {
  t: Messages;
  form: Form;
  edit(changes: Form): void;
  errorAt(field: FieldShape): ErrorDetails | undefined;
  typing?: Typing;
  /** Takes a whole dialog that is pasted into one field. */
  paster?: Paster;
  /** Keeps ids apart where several forms share a document. */
  prefix?: string;
}

export function inputValue(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function errorText(t: Messages, error: ErrorDetails | undefined): unknown {
  return error
    ? html`<p class="error" role="alert">${describeError(t.errors, error)}</p>`
    : nothing;
}

export function checkbox(
  name: string,
  text: string,
  isChecked: boolean,
  onChange: (isChecked: boolean) => void,
): TemplateResult {
  const input = html`<input
    type="checkbox"
    name=${name}
    .checked=${live(isChecked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}
  />`;
  return html`<label class="checkbox">${input}${text}</label>`;
}

/** A labelled box for pasting several lines. */
export function textBox(
  id: string,
  title: string,
  text: string,
  rows: number,
  onInput: (text: string, event: Event) => void,
): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${title}</label>
    <textarea
      id=${id}
      class="mono tall"
      rows=${rows}
      spellcheck="false"
      autocapitalize="off"
      .value=${live(text)}
      @input=${(event: Event) => onInput(inputValue(event), event)}
    ></textarea>
  </div>`;
}

/** A line break typed into a seed would be part of it, so Enter does what it does in a one-line box. */
function submitOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}

/** Help stays until another field is entered. Gone at once, it would move the button that is being tapped. */
function takeInHand({ currentTarget }: Event): void {
  const field = currentTarget as Element;
  (field.getRootNode() as ParentNode)
    .querySelector("[data-in-hand]")
    ?.removeAttribute("data-in-hand");
  field.setAttribute("data-in-hand", "");
}

function options(t: Messages, field: FieldShape, text: string, name: (choice: string) => string) {
  const choices = field.choices ?? [];
  const chosen = text
    ? (choices.find((choice) => choice === text.toLowerCase()) ?? text)
    : (field.default ?? "");
  const all = [...(field.default || (field.required && text) ? [] : [""]), ...choices];
  if (!all.includes(chosen)) all.push(chosen);
  return all.map((choice) => {
    const title = choice ? name(choice) : t.form.choose;
    return html`<option value=${choice} .selected=${live(choice === chosen)}>${title}</option>`;
  });
}

export function fieldView(
  { t, form, edit, errorAt, typing, paster, prefix = "" }: FieldContext,
  field: FieldShape,
  custom: {
    label?: string;
    help?: string;
    status?: unknown;
    choiceName?(choice: string): string;
  } = {},
): TemplateResult {
  const { name, kind } = field;
  const [label, usualHelp] = t.fields.texts[name];
  // A secret seed has its hash in its place. Its box is empty, ready for the seed itself.
  const isSecret = Boolean(form.serverSeed) && form.serverSeed === form.serverSeedHash;
  const text = name === "serverSeed" && isSecret ? "" : (form[name] ?? "");
  const [id, error] = [prefix + name, errorAt(field)];
  const described = `${id}-help`;
  const onInput = (event: Event) => {
    typing?.notice(event, name);
    edit({
      ...(isSecret && name === "serverSeedHash" && { serverSeed: "" }),
      [name]: inputValue(event),
    });
  };
  // A phone's keyboard may insert what was copied, with no paste event.
  const onPaste = (event: ClipboardEvent | InputEvent) => {
    const pasted = "data" in event ? event.data : event.clipboardData?.getData("text/plain");
    if (pasted && paster?.takeDialog(pasted, name)) event.preventDefault();
  };
  const isLong = kind === "text" || kind === "hash" || kind === "list";
  const control = () => {
    if (kind === "choice") {
      const choiceName = custom.choiceName ?? ((choice) => word(t, choice));
      return html`<select
        id=${id}
        name=${name}
        aria-describedby=${described}
        aria-invalid=${Boolean(error)}
        @change=${onInput}
      >${options(t, field, text, choiceName)}</select>`;
    }
    if (isLong) {
      return html`<textarea
        id=${id}
        name=${name}
        class="mono"
        rows=${text.length > 32 ? 2 : 1}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        translate="no"
        aria-describedby=${described}
        aria-invalid=${Boolean(error)}
        .value=${live(text)}
        @keydown=${submitOnEnter}
        @input=${onInput}
      ></textarea>`;
    }
    return html`<input
      id=${id}
      name=${name}
      class="mono"
      inputmode=${kind === "whole" ? "numeric" : "decimal"}
      autocomplete="off"
      placeholder=${field.default ?? nothing}
      aria-describedby=${described}
      aria-invalid=${Boolean(error)}
      .value=${live(text)}
      @input=${onInput}
    />`;
  };
  const isWide = isLong || ["nonce", "claimed", "chain", "formula", "dealOrder"].includes(name);
  return html`<div
    class=${isWide ? "field wide" : "field"}
    @focusin=${takeInHand}
    @paste=${onPaste}
    @beforeinput=${onPaste}
  >
    <label for=${id}>${custom.label ?? label}</label>
    ${control()}
    <div id=${described}>${errorText(t, error)}${custom.status}<p class="help">${custom.help ?? usualHelp}</p></div>
  </div>`;
}

/** The choice of a game from a plain list, where there is no room for their pictures. */
export function gameField(context: FieldContext, games: GameInfo[]): TemplateResult {
  const choices = games.map((game) => game.id);
  const choiceName = (id: string) => games.find((game) => game.id === id)?.name ?? id;
  return fieldView(
    context,
    { name: "game", kind: "choice", required: true, choices },
    { choiceName },
  );
}
