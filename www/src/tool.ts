/** What the page's tools share: a form of catalogue fields, one job, and a way to open a bet. */
import { html, nothing, type TemplateResult } from "lit-html";
import { fieldsOf, isParam } from "../../web/src/element/evaluate.js";
import { errorText, type FieldContext, type FieldShape } from "../../web/src/element/field.js";
import { JobSlot } from "../../web/src/element/job.js";
import type { ErrorDetails } from "../../web/src/errors.js";
import { keyOfPath, pick } from "../../web/src/form.js";
import type { Field, Form, GameInfo } from "../../web/src/generated.js";
import type { Messages } from "../../web/src/messages/index.js";
import type { Verifier } from "../../web/src/types.js";
import type { PageMessages } from "./messages.js";

export const SEED_FIELDS: FieldShape[] = [
  { name: "serverSeed", kind: "text" },
  { name: "serverSeedHash", kind: "hash" },
  { name: "clientSeed", kind: "text" },
];

export interface Page {
  t: Messages;
  p: PageMessages;
  verifier: Verifier;
  games: GameInfo[];
  redraw(): void;
  openBet(form: Form): void;
  /** The fields of the single-bet view. */
  currentBet(): Form;
  /** Scrolls to the tool's result once it is drawn. */
  showResult(): void;
}

export abstract class Tool {
  protected form: Form = {};
  protected readonly page: Page;
  protected readonly job: JobSlot;

  constructor(page: Page) {
    this.page = page;
    this.job = new JobSlot(page.redraw);
  }

  /** Called when the user opens the tool's tab. */
  enter(): void {}

  abstract view(): TemplateResult;

  /** Discards the results that depended on the old values of the changed fields. */
  protected abstract forget(changes: Form): void;

  protected edit(changes: Form): void {
    this.form = { ...this.form, ...changes };
    this.job.cancel();
    this.forget(changes);
    this.page.redraw();
  }

  protected context(prefix: string, error = this.job.error): FieldContext {
    return {
      t: this.page.t,
      form: this.form,
      prefix,
      edit: (changes) => this.edit(changes),
      errorAt: ({ name }) => (error && keyOfPath(error.field) === name ? error : undefined),
    };
  }

  /** Shows an error that belongs to no field. The others are shown beside their fields. */
  protected generalError(error: ErrorDetails | undefined = this.job.error): unknown {
    return error && !keyOfPath(error.field) ? errorText(this.page.t, error) : nothing;
  }
}

/** A game's settings in the form's mode. */
export function settingsOf(game: GameInfo | undefined, form: Form): Field[] {
  return game ? fieldsOf(game, form).filter(isParam) : [];
}

/** Empties the settings of other games, and gives this one's a value to start from. */
export function freshSettings(games: GameInfo[], id: string): Form {
  const game = games.find((other) => other.id === id);
  const all = games.flatMap((other) => [...other.fields.filter(isParam), ...other.filters]);
  const required = settingsOf(game, {}).filter((field) => field.required);
  return {
    ...Object.fromEntries(all.map(({ name }) => [name, ""])),
    ...valuesOf(game?.example ?? {}, required),
  };
}

export function valuesOf(form: Form, fields: Pick<Field, "name">[]): Form {
  return pick(
    form,
    fields.map(({ name }) => name),
  );
}

export function lines(texts: readonly unknown[]): unknown {
  return texts.length > 0
    ? html`<ul class="lines">${texts.map((text) => html`<li>${text}</li>`)}</ul>`
    : nothing;
}

/** A table cell's button, which opens the bet with this nonce or round number. */
export function openButton(p: PageMessages, number: number, open: () => void): TemplateResult {
  return html`<button
    type="button"
    class="quiet"
    aria-label="${p.open} ${number}"
    @click=${open}
  >${number}</button>`;
}

export function submitting(run: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    run();
  };
}
