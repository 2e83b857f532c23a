/** Puts the form, the answer and what is a tap away together. */
import { html, nothing, type TemplateResult } from "lit-html";
import { describeMeaning, describeVerdict } from "../messages/describe.js";
import type { Language, Messages } from "../messages/index.js";
import { describePicture, withoutClaim } from "../pictures/index.js";
import { answerCard, waiting } from "./answer.js";
import { invalidField } from "./attention.js";
import { entryPanel, onlyHashPanel, whereToFind } from "./bet-form.js";
import { plainBoard } from "./board.js";
import { disputePanel, type Evidence, evidenceButtons } from "./evidence.js";
import { groundsPanel } from "./grounds.js";
import { payoutPanel } from "./payout.js";
import type { Session } from "./session.js";
import { type Standing, standingOf } from "./standing.js";
import { stepper } from "./stepper.js";
import { summary } from "./summary.js";
import { workingPanel } from "./working.js";

interface Settings {
  isResultOnly: boolean;
  isBoardOnly: boolean;
  linkBase: string;
  /** The controls that the host has left out. */
  omitted: string[];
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

/** Where the user should look next. */
export function placeOfAnswer(root: ParentNode, session: Session): Element | null {
  const standing = standingOf(session);
  if (session.paster.isAsking || standing.is === "unread" || session.isBlank)
    return root.querySelector(".paste");
  const lacking = standing.is === "lacking" && root.querySelector(`#${standing.keys[0]}`);
  const field = lacking ? (lacking.closest(".field") ?? lacking) : invalidField(root);
  // The summary stands above the answer, or on a wide screen beside it.
  const tops = [...root.querySelectorAll(".inputs, .result")];
  const topOf = (element: Element) => element.getBoundingClientRect().top;
  return field ?? tops.sort((a, b) => topOf(a) - topOf(b))[0] ?? null;
}

function announcement(t: Messages, standing: Standing): string {
  const report = "report" in standing && standing.is !== "marking" && standing.report;
  if (!report) return "";
  const result = report.revealed ? describePicture(t, report) : "";
  if (standing.is === "asking") return `${result} ${t.guide.question}`;
  const { title } = describeVerdict(t, report);
  return `${title}${t.form.colon}${describeMeaning(t, report)} ${result}`;
}

function result(
  t: Messages,
  session: Session,
  standing: Standing,
  evidence: Evidence | undefined,
  isEditable: boolean,
) {
  const isHeld = standing.is === "typing" || standing.is === "unread";
  const isSecret = standing.is === "hash";
  const isDisputed = standing.is === "judged" && standing.report.tone === "fail";
  // The page fills the slot with what it knows of kept hashes. That comes before a verdict.
  const aboutHash = [
    isSecret && isEditable ? onlyHashPanel(t) : nothing,
    isHeld ? nothing : html`<slot name="first"></slot>`,
  ];
  const isVerdictFirst = isSecret && standing.isPaidWrongly;
  return html`<div class="result stack" tabindex="-1">
    <p class="spoken" role="status">${announcement(t, standing)}</p>
    ${isVerdictFirst ? nothing : aboutHash}
    ${answerCard(t, session, standing, isEditable)}
    ${isVerdictFirst ? aboutHash : nothing}
    ${standing.is === "lacking" && isEditable ? whereToFind(t, session.game) : nothing}
    ${isDisputed && evidence ? disputePanel(evidence, isEditable) : nothing}
  </div>`;
}

function extras(
  t: Messages,
  session: Session,
  standing: Standing,
  evidence: Evidence | undefined,
  isEditable: boolean,
) {
  const report = evidence?.report;
  const isDisputed = standing.is === "judged" && standing.report.tone === "fail";
  return html`<div class="extras stack">
    <div class="folds">
      ${standing.is === "unread" ? nothing : payoutPanel(t, session, report, isEditable)}
      ${report ? groundsPanel(t, session, report) : nothing}
      ${report?.revealed ? workingPanel(t, session, report) : nothing}
    </div>
    ${evidence && !isDisputed ? evidenceButtons(evidence) : nothing}
    ${report?.revealed && isEditable && !isDisputed ? stepper(t, session, report) : nothing}
    <slot name="later"></slot>
  </div>`;
}

function boardAlone(t: Messages, session: Session, standing: Standing): unknown {
  const { report } = session.evaluation;
  if (standing.is === "hash") return html`<div class="panel">${t.guide.onlyHash.brief}</div>`;
  return report
    ? plainBoard(t, withoutClaim(report))
    : html`<div class="panel">${waiting(t, session, standing, false)}</div>`;
}

export function layout(t: Messages, session: Session, settings: Settings): unknown {
  const { isResultOnly, linkBase, omitted, switchLanguage } = settings;
  const standing = standingOf(session);
  if (settings.isBoardOnly) return boardAlone(t, session, standing);
  const report = "report" in standing ? standing.report : undefined;
  const link = linkBase && `${linkBase.split("#")[0]}#${session.link()}`;
  const evidence = report && { t, session, report, link, omitted };
  const entry = isResultOnly ? report && summary(t, report) : entryPanel(t, session);
  const languageLine =
    switchLanguage && !omitted.includes("language")
      ? html`<p class="language">${languageButton(t, switchLanguage)}</p>`
      : nothing;
  return html`<div class=${isResultOnly ? "stack" : "bet"}>
      ${entry ?? nothing}
      ${result(t, session, standing, evidence, !isResultOnly)}
      ${extras(t, session, standing, evidence, !isResultOnly)}
    </div>
    ${languageLine}`;
}
