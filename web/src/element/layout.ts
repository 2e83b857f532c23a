/** Puts the form and the result together. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { ErrorDetails } from "../errors.js";
import type { Key, Report } from "../generated.js";
import { describeMeaning, describeVerdict, label } from "../messages/describe.js";
import { describeError } from "../messages/errors.js";
import type { Language, Messages } from "../messages/index.js";
import { describePicture, withoutClaim } from "../pictures/index.js";
import { button } from "../views/parts.js";
import { answerBar } from "./answer-bar.js";
import { betForm, rotateSteps } from "./bet-form.js";
import { boardFigure, plainBoard } from "./board.js";
import { disputePanel, inputsPanel } from "./evidence.js";

import { payoutPanel } from "./payout.js";
import type { Session } from "./session.js";
import { type Standing, standingOf } from "./standing.js";
import { hintList, verdictCard } from "./verdict.js";
import { workingPanel } from "./working.js";

interface Settings {
  /** What it is drawn into. */
  root: ParentNode;
  isResultOnly: boolean;
  isBoardOnly: boolean;
  linkBase: string;
  /** Absent when the host page has set the language on the element itself. */
  switchLanguage?: (language: Language) => void;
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

export function onlyHashPanel(t: Messages): TemplateResult {
  const { title, meaning } = t.guide.onlyHash;
  return html`<div class="panel only-hash"><h2>${title}</h2><p>${meaning}</p>${rotateSteps(t)}</div>`;
}

function errorList(t: Messages, errors: [Key | undefined, ErrorDetails][], session?: Session) {
  const line = ([key, error]: (typeof errors)[number]) => {
    const name = key ? label(t, key) : error.field;
    const prefix = name && name + t.form.colon;
    return html`<p class="error">${prefix}${describeError(t.errors, error)}</p>`;
  };
  const hints = errors.flatMap(([, error]) => error.hints);
  return html`
    <p><b>${session ? t.form.fixFirst : t.form.cannotCheck}</b></p>
    ${errors.map(line)}
    ${hintList(t, hints, session && ((fix) => session.edit(fix)))}
    ${session?.fault ? button(t.form.confirmLink, () => session.edit({})) : nothing}`;
}

/** What stands in the verdict's place while there is none. */
function waiting(t: Messages, session: Session, standing: Standing, isEditable: boolean): unknown {
  const panel = (content: unknown) => html`<div class="panel waiting">${content}</div>`;
  switch (standing.is) {
    case "unread": {
      const dismiss = button(t.form.paste.dismiss, () => session.paster.paste(""));
      return panel(html`<p>${t.form.paste.unread}</p>${dismiss}`);
    }
    case "typing":
      return panel(html`<p>${t.guide.whenTyped}</p>`);
    case "finding":
      return panel(session.walk.view(t, t.form.job.walking));
    case "wrong":
      return panel(errorList(t, standing.errors, isEditable ? session : undefined));
    case "lacking": {
      const labels = standing.keys.map((key) => label(t, key)).join(t.form.comma);
      return panel(html`
        <p><b>${isEditable ? t.form.start : t.form.lacking}</b></p>
        <p class="muted">${t.form.stillNeeded(labels)}</p>`);
    }
    default:
      return nothing;
  }
}

function announcement(t: Messages, report: Report | undefined): string {
  if (!report) return "";
  const result = report.revealed ? describePicture(t, report) : "";
  const { title } = describeVerdict(t, report);
  return `${title}${t.form.colon}${describeMeaning(t, report)} ${result}`;
}

function result(t: Messages, session: Session, standing: Standing, settings: Settings) {
  const isEditable = !settings.isResultOnly;
  const link = settings.linkBase && `${settings.linkBase.split("#")[0]}#${session.link()}`;
  const report = "report" in standing ? standing.report : undefined;
  const { drawable } = session.evaluation;
  const hasBoard = drawable?.revealed && standing.is !== "unread" && (report || isEditable);
  const board = hasBoard && boardFigure(t, session, report ?? withoutClaim(drawable), isEditable);
  const verdict = report
    ? verdictCard(t, session, report, isEditable)
    : waiting(t, session, standing, isEditable);
  // While the user is being asked about the picture, it comes first.
  const isBoardFirst =
    isEditable && board && (standing.is === "asking" || session.display.isMarking);
  const payout = report?.payout ?? report?.shownPayout;
  const isHeld = standing.is === "typing" || standing.is === "unread";
  // The page fills the slots, with what it knows of kept hashes and with the way to all the bets.
  const aboutHash = [
    standing.is === "hash" ? onlyHashPanel(t) : nothing,
    isHeld ? nothing : html`<slot name="first"></slot>`,
  ];
  const isVerdictFirst = standing.is === "hash" && standing.isPaidWrongly;
  return html`<div class="result stack" tabindex="-1">
    <p class="spoken" role="status">${announcement(t, report)}</p>
    ${isVerdictFirst ? nothing : aboutHash}
    ${isBoardFirst ? nothing : verdict}
    ${isVerdictFirst ? aboutHash : nothing}
    ${board || nothing}
    ${isBoardFirst ? verdict : nothing}
    ${report?.tone === "fail" ? disputePanel(t, session, report, link) : nothing}
    ${report && payout ? payoutPanel(t, report.drawing.game, payout) : nothing}
    <slot name="later"></slot>
    ${report ? inputsPanel(t, session, report, link) : nothing}
    ${report?.revealed ? workingPanel(t, session, report) : nothing}
  </div>`;
}

function boardAlone(t: Messages, session: Session, standing: Standing): unknown {
  const { report } = session.evaluation;
  if (standing.is === "hash") return html`<div class="panel">${t.guide.onlyHash.brief}</div>`;
  return report ? plainBoard(t, withoutClaim(report)) : waiting(t, session, standing, false);
}

export function layout(t: Messages, session: Session, settings: Settings): unknown {
  const { isResultOnly, switchLanguage } = settings;
  const standing = standingOf(session);
  if (settings.isBoardOnly) return boardAlone(t, session, standing);
  const languageLine = switchLanguage
    ? html`<p class="language">${languageButton(t, switchLanguage)}</p>`
    : nothing;
  return html`${isResultOnly ? nothing : answerBar(t, session, standing, settings.root)}
    <div class=${isResultOnly ? "" : "columns"}>
      ${isResultOnly ? nothing : betForm(t, session)}
      ${result(t, session, standing, settings)}
    </div>
    ${languageLine}`;
}
