/** What the page's tools share: a form of catalogue fields, one job, and a way to open a bet. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Copier } from "../../web/src/element/copy.js";
import { errorText, type FieldContext } from "../../web/src/element/field.js";
import { JobSlot } from "../../web/src/element/job.js";
import { Typing } from "../../web/src/element/typing.js";
import type { ErrorDetails } from "../../web/src/errors.js";
import { entries, keyOfPath, pick } from "../../web/src/form.js";
import type { Check, Field, Form, GameInfo } from "../../web/src/generated.js";
import type { Messages } from "../../web/src/messages/index.js";
import type { Verifier } from "../../web/src/types.js";
import { heading } from "../../web/src/views/parts.js";
import type { Keeper } from "./kept/keeper.js";
import type { PageMessages } from "./messages.js";

export interface Page {
  t: Messages;
  p: PageMessages;
  verifier: Verifier;
  /** The games of every operator. */
  games: GameInfo[];
  copier: Copier;
  keeper: Keeper;
  redraw(): void;
  /** Call it before replacing what the user has entered, so that Back returns to it. */
  leave(): void;
  openBet(form: Form): void;
  /** The fields of the single-bet view. */
  currentBet(): Form;
  /** Scrolls to the field that is wrong, or else to the tool's result. */
  showResult(): void;
}

/** Fields, and one job that they are the inputs of. */
export abstract class FormWithJob {
  protected form: Form = {};
  protected readonly page: Page;
  protected readonly job: JobSlot;
  protected readonly typing: Typing;

  constructor(page: Page) {
    this.page = page;
    this.job = this.newJob();
    this.typing = new Typing(page.redraw);
  }

  /** A job that brings a field into view if it fails on account of it. */
  protected newJob(): JobSlot {
    const job: JobSlot = new JobSlot(() =>
      job.error && keyOfPath(job.error.field) ? this.page.showResult() : this.page.redraw(),
    );
    return job;
  }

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
      typing: this.typing,
      edit: (changes) => this.edit(changes),
      errorAt: ({ name }) =>
        error && keyOfPath(error.field) === name && !this.typing.key ? error : undefined,
    };
  }

  /** Shows an error that belongs to no field. The others are shown beside their fields. */
  protected generalError(error: ErrorDetails | undefined = this.job.error): unknown {
    return error && !keyOfPath(error.field) ? errorText(this.page.t, error) : nothing;
  }
}

/** What a tab shows. */
export abstract class Tool extends FormWithJob {
  /** Called when the user opens the tool's tab. */
  enter(): void {}

  abstract view(): TemplateResult;

  /** The game that it is about, which says what casino its words name. */
  get gameId(): string | undefined {
    return this.form.game;
  }

  get fields(): Form {
    return this.form;
  }

  /** Makes these the fields. Results are kept if none has changed. */
  restore(form: Form): void {
    const keys = entries({ ...this.form, ...form }).map(([key]) => key);
    const changed = keys.filter((key) => (form[key] ?? "") !== (this.form[key] ?? ""));
    if (changed.length > 0)
      this.edit(Object.fromEntries(changed.map((key) => [key, form[key] ?? ""])));
  }
}

export function valuesOf(form: Form, fields: Pick<Field, "name">[]): Form {
  return pick(
    form,
    fields.map(({ name }) => name),
  );
}

/** A finding that is not about one bet, in the look of a verdict. */
export function summaryCard(tone: Check, title: string, content: unknown): TemplateResult {
  return html`<div class="verdict summary ${tone}">
    ${heading(tone, title)}
    ${content}
  </div>`;
}

export function submitting(run: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    run();
  };
}
