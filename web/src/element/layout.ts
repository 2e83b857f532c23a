/** Puts the form and the result together. */
import { html, nothing, type TemplateResult } from "lit-html";
import { betDocument } from "../documents/bet.js";
import { printDocument, saveDocument } from "../documents/deliver.js";
import type { ErrorDetails } from "../errors.js";
import type { Report } from "../generated.js";
import { adviceOnInputs, isRevealed, label } from "../messages/describe.js";
import { describeError } from "../messages/errors.js";
import type { Language, Messages } from "../messages/index.js";
import { viewOf } from "../views/index.js";
import { betForm } from "./bet-form.js";
import { boardFigure } from "./board.js";
import { copyButton } from "./copy.js";
import { errorText } from "./field.js";
import { inputList } from "./inputs.js";
import { payoutPanel } from "./payout.js";
import type { Session } from "./session.js";
import { hintList, verdictCard } from "./verdict.js";
import { workingPanel } from "./working.js";

interface Frame {
  t: Messages;
  isDark: boolean;
}

interface Settings {
  isResultOnly: boolean;
  linkBase: string;
  /** Nothing where the host has chosen the language. */
  switchLanguage?: (language: Language) => void;
}

function framed({ t, isDark }: Frame, content: unknown): TemplateResult {
  return html`<div class=${isDark ? "themed dark" : "themed"} lang=${t.tag}>${content}</div>`;
}

export function placeholder(frame: Frame, failure: ErrorDetails | undefined): TemplateResult {
  return framed(
    frame,
    html`<div class="panel">${failure ? errorText(frame.t, failure) : frame.t.form.loading}</div>`,
  );
}

/** On a phone the result is below the form, and would change unseen. */
export function bringIntoView(element: Element | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) element?.scrollIntoView();
}

/** Why there is no verdict. */
function waiting(t: Messages, session: Session, isEditable: boolean): TemplateResult {
  const errors = [...session.outcome.errors];
  const empty = errors.flatMap(([key, error]) =>
    key && error.code === "missing_field" ? [label(t, key)] : [],
  );
  const wrong = errors.filter(([, error]) => error.code !== "missing_field");
  const line = ([key, error]: (typeof errors)[number]) => {
    const name = key ? label(t, key) : error.field;
    return html`<p class="error">${name && name + t.form.colon}${describeError(t.errors, error)}</p>`;
  };
  return html`<div class="panel waiting">
    <p><b>${wrong.length > 0 ? t.form.fixFirst : t.form.start}</b></p>
    ${wrong.map(line)}
    ${empty.length > 0 ? html`<p class="muted">${t.form.stillNeeded(empty.join(t.form.comma))}</p>` : nothing}
    ${hintList(
      t,
      wrong.flatMap(([, error]) => error.hints),
      isEditable ? session : undefined,
    )}
    ${session.fault && isEditable ? html`<button type="button" @click=${() => session.edit({})}>${t.form.confirmLink}</button>` : nothing}
  </div>`;
}

function evidence(t: Messages, session: Session, report: Report, linkBase: string): TemplateResult {
  const link = linkBase && `${linkBase.split("#")[0]}#${session.link()}`;
  const document = () => betDocument(t, report, session.games, link);
  return html`
    <div class="panel inputs" part="inputs">
      <h3>${t.verdicts.inputs}</h3>
      ${inputList(t, report.inputs, session.games)}
      <p class="note">${adviceOnInputs(t, report)}</p>
      <div class="controls">
        <button type="button" @click=${() => saveDocument(`bet-${report.game}.html`, document())}>${t.form.save}</button>
        <button type="button" @click=${() => printDocument(document())}>${t.form.print}</button>
        ${link ? copyButton(t, session, t.form.copyLink, link) : nothing}
      </div>
    </div>
    ${isRevealed(report) ? workingPanel(t, session, report) : nothing}`;
}

function announcement(t: Messages, report: Report | undefined): string {
  if (!report) return "";
  const result = isRevealed(report) ? viewOf(report.drawing).describe(report.drawing.board, t) : "";
  return `${t.verdicts.titles[report.verdict]}${t.form.colon}${t.verdicts.meanings[report.verdict]} ${result}`;
}

export function layout(
  frame: Frame,
  session: Session,
  { isResultOnly, linkBase, switchLanguage }: Settings,
): TemplateResult {
  const { t } = frame;
  const { report, drawable } = session.outcome;
  const isEditable = !isResultOnly;
  const other = t.language === "en" ? "zh" : "en";
  return framed(
    frame,
    html`<div class=${isEditable ? "columns" : ""}>
      ${isEditable ? betForm(t, session) : nothing}
      <div class="result stack" tabindex="-1">
        <p class="spoken" role="status">${announcement(t, report)}</p>
        ${report ? verdictCard(t, session, report, isEditable) : waiting(t, session, isEditable)}
        ${drawable && isRevealed(drawable) && (report || isEditable) ? boardFigure(t, session, drawable, isEditable) : nothing}
        ${report?.payout ? payoutPanel(t, report.game, report.payout) : nothing}
        ${report ? evidence(t, session, report, linkBase) : nothing}
      </div>
    </div>
    ${switchLanguage ? html`<p class="language"><button type="button" class="quiet" lang=${other} @click=${() => switchLanguage(other)}>${other === "zh" ? "中文" : "English"}</button></p>` : nothing}`,
  );
}
