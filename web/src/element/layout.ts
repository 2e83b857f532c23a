/** Puts the form and the result together. */
import { html, nothing, type TemplateResult } from "lit-html";
import { betDocument } from "../documents/bet.js";
import { printDocument, saveDocument } from "../documents/deliver.js";
import type { ErrorDetails } from "../errors.js";
import type { Report } from "../generated.js";
import { adviceOnInputs, describeMeaning, describeVerdict, label } from "../messages/describe.js";
import { describeError } from "../messages/errors.js";
import type { Language, Messages } from "../messages/index.js";
import { viewOf } from "../views/index.js";
import { button, note } from "../views/parts.js";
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
  /** Absent when the host page has set the language. */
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

/** A button that offers the language that is not in use. */
export function languageButton(t: Messages, choose: (language: Language) => void): TemplateResult {
  const other = t.language === "en" ? "zh" : "en";
  return html`<button
    type="button"
    class="quiet"
    lang=${other}
    @click=${() => choose(other)}
  >${other === "zh" ? "中文" : "English"}</button>`;
}

/** On a phone the result is below the form, and would change unseen. */
export function bringIntoView(element: Element | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight / 2) element?.scrollIntoView();
}

/** The panel that takes the verdict's place, and lists the fields that are wrong or empty. */
function waiting(t: Messages, session: Session, isEditable: boolean): TemplateResult {
  const errors = [...session.outcome.errors];
  const empty = errors.flatMap(([key, error]) =>
    key && error.code === "missing_field" ? [label(t, key)] : [],
  );
  const wrong = errors.filter(([, error]) => error.code !== "missing_field");
  const line = ([key, error]: (typeof errors)[number]) => {
    const name = key ? label(t, key) : error.field;
    const prefix = name && name + t.form.colon;
    return html`<p class="error">${prefix}${describeError(t.errors, error)}</p>`;
  };
  const stillNeeded = html`<p class="muted">${t.form.stillNeeded(empty.join(t.form.comma))}</p>`;
  const hints = wrong.flatMap(([, error]) => error.hints);
  return html`<div class="panel waiting">
    <p><b>${wrong.length > 0 ? t.form.fixFirst : t.form.start}</b></p>
    ${wrong.map(line)}
    ${empty.length > 0 ? stillNeeded : nothing}
    ${hintList(t, hints, isEditable ? session : undefined)}
    ${session.fault && isEditable ? button(t.form.confirmLink, () => session.edit({})) : nothing}
  </div>`;
}

function evidence(t: Messages, session: Session, report: Report, linkBase: string): TemplateResult {
  const link = linkBase && `${linkBase.split("#")[0]}#${session.link()}`;
  const document = () => betDocument(t, report, session.games, link);
  return html`
    <div class="panel inputs" part="inputs">
      <h3>${t.verdicts.inputs}</h3>
      ${inputList(t, report.inputs, session.games)}
      ${note(adviceOnInputs(t, report))}
      <div class="controls">
        ${button(t.form.save, () => saveDocument(`bet-${report.game}.html`, document()))}
        ${button(t.form.print, () => printDocument(document()))}
        ${link ? copyButton(t, session, t.form.copyLink, link) : nothing}
      </div>
    </div>
    ${report.revealed ? workingPanel(t, session, report) : nothing}`;
}

function announcement(t: Messages, report: Report | undefined): string {
  if (!report) return "";
  const result = report.revealed ? viewOf(report.drawing).describe(report.drawing.board, t) : "";
  const { title } = describeVerdict(t, report);
  return `${title}${t.form.colon}${describeMeaning(t, report)} ${result}`;
}

export function layout(
  frame: Frame,
  session: Session,
  { isResultOnly, linkBase, switchLanguage }: Settings,
): TemplateResult {
  const { t } = frame;
  const { report, drawable } = session.outcome;
  const isEditable = !isResultOnly;
  const hasBoard = drawable?.revealed && (report || isEditable);
  const payout = report?.payout ?? report?.shownPayout;
  const languageLine = switchLanguage
    ? html`<p class="language">${languageButton(t, switchLanguage)}</p>`
    : nothing;
  return framed(
    frame,
    html`<div class=${isEditable ? "columns" : ""}>
      ${isEditable ? betForm(t, session) : nothing}
      <div class="result stack" tabindex="-1">
        <p class="spoken" role="status">${announcement(t, report)}</p>
        ${report ? verdictCard(t, session, report, isEditable) : waiting(t, session, isEditable)}
        ${hasBoard ? boardFigure(t, session, drawable, isEditable) : nothing}
        ${report && payout ? payoutPanel(t, report.game, payout) : nothing}
        ${report ? evidence(t, session, report, linkBase) : nothing}
      </div>
    </div>
    ${languageLine}`,
  );
}
