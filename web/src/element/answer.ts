/** The answer: a heading and a sentence, the picture, the checks, and the one thing to do next. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { ErrorDetails } from "../errors.js";
import type { Key, Missing, Report } from "../generated.js";
import {
  describeChecks,
  describeLacks,
  describeOverrides,
  describeSuspects,
  describeVerdict,
  label,
} from "../messages/describe.js";
import { describeError } from "../messages/errors.js";
import type { Messages } from "../messages/index.js";
import { withoutClaim } from "../pictures/index.js";
import { button, heading, SIGNS } from "../views/parts.js";
import { fieldContext } from "./bet-form.js";
import { aboutStake, boardFigure } from "./board.js";
import { checkbox, errorText, fieldView } from "./field.js";
import { correction, hintList, slipHead } from "./hints.js";
import type { Session } from "./session.js";
import type { Standing } from "./standing.js";

/** An error is shown at its field. Only those that have none on screen are listed. */
function errorList(t: Messages, errors: [Key | undefined, ErrorDetails][], session?: Session) {
  const hasField = (key?: Key) =>
    session && (key === "game" || session.game?.fields.some(({ name }) => name === key));
  const line = ([key, error]: (typeof errors)[number]) => {
    const name = key ? label(t, key) : error.field;
    const prefix = name && name + t.form.colon;
    return html`<p class="error">${prefix}${describeError(t.errors, error)}</p>`;
  };
  const hints = errors.flatMap(([, error]) => error.hints);
  const first = errors.map(([key]) => key).find(hasField);
  const title = first ? t.guide.toCorrect(label(t, first)) : t.form.fixFirst;
  return html`
    <p><b>${session ? title : t.form.cannotCheck}</b></p>
    ${errors.filter(([key]) => !hasField(key)).map(line)}
    ${hintList(t, hints, session && correction(session))}
    ${session?.fault ? button(t.form.confirmLink, () => session.edit({})) : nothing}`;
}

/** What stands in the verdict's place while there is none. A form speaks for itself where it can. */
export function waiting(
  t: Messages,
  session: Session,
  standing: Standing,
  isEditable: boolean,
): unknown {
  if (standing.is === "typing") return html`<p>${t.guide.whenTyped}</p>`;
  if (standing.is === "finding") return session.walk.view(t, t.form.job.walking);
  if (standing.is === "wrong")
    return errorList(t, standing.errors, isEditable ? session : undefined);
  if (isEditable) return undefined;
  if (standing.is === "hash") return html`<p>${t.guide.onlyHash.brief}</p>`;
  const labels = standing.is === "lacking" ? standing.keys.map((key) => label(t, key)) : [];
  return html`
    <p><b>${t.form.lacking}</b></p>
    <p class="muted">${t.form.stillNeeded(labels.join(t.form.comma))}</p>`;
}

function lacksAnchor({ missing }: Report): boolean {
  return missing.includes("anchor") || missing.includes("anchor_round");
}

function lacksOnlyHash({ verdict, missing }: Report): boolean {
  return verdict === "incomplete" && missing.join() === "server_seed_hash";
}

function verdictHead(t: Messages, session: Session, report: Report, isEditable: boolean): unknown {
  const v = t.verdicts;
  if (report.explained) return slipHead(t, report, isEditable ? correction(session) : undefined);
  const { title, meaning } = describeVerdict(t, report);
  if (report.verdict !== "incomplete")
    return [heading(report.tone, title), html`<p>${meaning}</p>`, checkList(t, report)];
  const isLater = (lack: Missing) =>
    (lack === "walk" && session.walk.isRunning) || (lack === "trust_anchor" && lacksAnchor(report));
  const missing = report.missing.filter((lack) => !isLater(lack));
  const agrees = report.checks.result === "pass" && !missing.includes("whole_claim");
  const [next] = isEditable ? missing.map((lack) => v.missing[lack]) : describeLacks(t, report);
  const stake = isEditable && missing[0] === "first_bet" ? aboutStake(t, session) : undefined;
  return [
    heading(report.tone, agrees ? v.resultAgrees : title),
    checkList(t, report),
    stake ?? (next && html`<p>${next}</p>`),
  ];
}

/** It stays while its value is unfinished or wrong, though there is then no report that lacks it. */
function hashBox(t: Messages, session: Session, report: Report | undefined): unknown {
  const isUnfinished = !report || session.typing.key === "serverSeedHash";
  const isWanted = report && lacksOnlyHash(report) && !session.display.isEditing;
  if (!isWanted && !(session.display.isAskingHash && isUnfinished)) return nothing;
  const context = fieldContext(t, session, "asked-", { isAskingHash: true });
  return fieldView(context, { name: "serverSeedHash", kind: "hash" }, { help: "" });
}

function walkControls(t: Messages, session: Session, report: Report): unknown {
  const needsTrust =
    session.isTrusted || (report.missing.includes("trust_anchor") && !lacksAnchor(report));
  const canRestart = report.missing.includes("walk") && !session.walk.isRunning;
  const trust = (isTrusted: boolean) => session.trust(isTrusted);
  return html`
    ${session.walk.view(t, t.form.job.walking)}${errorText(t, session.walk.error)}
    ${canRestart ? button(t.form.job.walk, () => session.startWalk()) : nothing}
    ${needsTrust ? checkbox("trustAnchor", label(t, "trustAnchor"), session.isTrusted, trust) : nothing}`;
}

/** Each check is a sign and a word. A screen reader is told the rest. */
function checkList(t: Messages, report: Report): TemplateResult {
  const checks = describeChecks(t, report).map(
    ({ id, name, check, state, detail }) => html`<li class=${check} data-check=${id}>
      <span class="sign" aria-hidden="true">${SIGNS[check]}</span>
      <b aria-hidden="true">${name}</b>
      <span class="spoken">${name}${t.form.colon}${state}${detail && ` — ${detail}`}</span>
    </li>`,
  );
  return html`<ul class="checks">${checks}</ul>`;
}

/** How the checks that differ do so, in words. */
function differences(t: Messages, report: Report): unknown {
  const differing = describeChecks(t, report).filter(
    ({ check, detail }) => detail && (check === "fail" || check === "inconclusive"),
  );
  return differing.map(
    ({ name, detail }) =>
      html`<p class="difference-line"><b>${name}</b>${t.form.colon}${detail}</p>`,
  );
}

function findings(t: Messages, session: Session, report: Report, isEditable: boolean) {
  // The form asks its own question about a doubled stake.
  const remarks = describeVerdict(t, report).remarks.filter(
    ({ code }) => code !== "amount_is_total" || !(isEditable && aboutStake(t, session)),
  );
  const cautions = [describeSuspects(t, report), describeOverrides(t, report)].filter(Boolean);
  return html`
    ${report.explained ? nothing : differences(t, report)}
    ${hintList(t, remarks, isEditable ? correction(session) : undefined)}
    ${cautions.map((line) => html`<p class="basis">${line}</p>`)}
    ${walkControls(t, session, report)}`;
}

export function answerCard(
  t: Messages,
  session: Session,
  standing: Standing,
  isEditable: boolean,
): unknown {
  const report = "report" in standing ? standing.report : undefined;
  const { drawable } = session.evaluation;
  const isAsking = standing.is === "asking" && isEditable;
  const isMarking = standing.is === "marking";
  const hasBoard = drawable?.revealed && standing.is !== "unread" && (report || isEditable);
  const caption = (title: string) => html`<h2 class="caption">${title}</h2>`;
  const head = isMarking
    ? caption(t.guide.marking.title)
    : isAsking
      ? caption(report?.inputs.gameHash ? t.guide.hashGives : t.guide.seedsGive)
      : report
        ? verdictHead(t, session, report, isEditable)
        : waiting(t, session, standing, isEditable);
  if (!head) return nothing;
  const judged = isMarking ? undefined : report;
  // Each piece keeps its place in every state, so that a box that is being typed in keeps the focus.
  return html`<div
    class="answer ${judged?.tone ?? "unchecked"}"
    data-verdict=${judged?.verdict ?? nothing}
    ?data-explained=${judged?.explained}
  >
    <div class=${judged ? `verdict ${judged.tone}` : "waiting"} part="verdict">
      ${head}${isEditable && !isMarking ? hashBox(t, session, report) : nothing}
    </div>
    ${hasBoard ? boardFigure(t, session, report ?? withoutClaim(drawable), isEditable) : nothing}
    <div class="findings-of-bet">${judged ? findings(t, session, judged, isEditable) : nothing}</div>
  </div>`;
}
