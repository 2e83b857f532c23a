/** The verdict, its checks, and what to do next. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Form, Hint, Report } from "../generated.js";
import {
  describeBasis,
  describeChecks,
  describeHint,
  describeLacks,
  describeVerdict,
  label,
} from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { operatorOf } from "../operators.js";
import { button, heading, SIGNS } from "../views/parts.js";
import { checkbox, errorText } from "./field.js";
import type { Session } from "./session.js";

/** A barred hint would lead to a game that this element does not have. */
type ListedHint = Hint & { isBarred?: boolean };

/** Without `correct`, no hint offers its correction. */
export function hintList(t: Messages, hints: ListedHint[], correct?: (fix: Form) => void): unknown {
  const item = (hint: ListedHint) => {
    const { fix } = hint;
    const apply = ({ target }: Event) => {
      // The fix removes this button, so move the keyboard focus to the result first.
      (target as Element).closest<HTMLElement>(".result")?.focus({ preventScroll: true });
      correct?.(fix ?? {});
    };
    const fixButton =
      fix && correct && !hint.isBarred
        ? html`<button type="button" @click=${apply}>${t.hints.apply}</button>`
        : nothing;
    return html`<li data-hint=${hint.code}><span>${describeHint(t, hint)}</span>${fixButton}</li>`;
  };
  return hints.length > 0 ? html`<ul class="hints">${hints.map(item)}</ul>` : nothing;
}

function walkControls(t: Messages, session: Session, report: Report): unknown {
  const lacksAnchor = report.missing.includes("anchor") || report.missing.includes("anchor_round");
  const needsTrust = session.isTrusted || (report.missing.includes("trust_anchor") && !lacksAnchor);
  const canRestart = report.missing.includes("walk") && !session.walk.isRunning;
  const trustBox = checkbox(
    "trustAnchor",
    label(t, "trustAnchor"),
    session.isTrusted,
    (isTrusted) => session.trust(isTrusted),
  );
  return html`
    ${session.walk.view(t, t.form.job.walking)}${errorText(t, session.walk.error)}
    ${canRestart ? button(t.form.job.walk, () => session.startWalk()) : nothing}
    ${needsTrust ? trustBox : nothing}`;
}

function announcementLink(t: Messages, url: string): TemplateResult {
  return html`<p class="basis">
    ${t.verdicts.announcement}
    <a href=${url} target="_blank" rel="noreferrer">${url.replace("https://", "")}</a>
  </p>`;
}

export function verdictCard(
  t: Messages,
  session: Session,
  report: Report,
  isEditable: boolean,
): TemplateResult {
  const v = t.verdicts;
  const { tone } = report;
  const { title, lead, meaning, remarks } = describeVerdict(t, report);
  const correct = isEditable ? (fix: Form) => session.edit(fix) : undefined;
  const isOpenTo = (game = report.game as string) =>
    game === report.game || (!session.isGameLocked && session.offer.has(operatorOf(game)));
  const offered = (hints: Hint[]) =>
    hints.map((hint) => ({ ...hint, isBarred: !isOpenTo(hint.fix?.game) }));
  const missing =
    report.verdict === "incomplete"
      ? report.missing.filter((lack) => lack !== "walk" || !session.walk.isRunning)
      : [];
  const announcement =
    report.walk?.linked &&
    session.verifier.chains().find(({ id }) => id === report.walk?.chain)?.announcement;
  const checks = describeChecks(t, report).map(({ id, name, check, state, detail }) => {
    const explanation = detail ? html` <span class="detail">— ${detail}</span>` : nothing;
    return html`<li class=${check} data-check=${id}>
      <span class="sign" aria-hidden="true">${SIGNS[check]}</span>
      <span><b>${name}${t.form.colon}${state}</b>${explanation}</span>
    </li>`;
  });
  const lacks = html`<p>${describeLacks(t, { ...report, missing })}</p>`;
  const nextSteps = html`
    <p><b>${v.next}</b></p>
    <ul class="next">${missing.map((lack) => html`<li>${v.missing[lack]}</li>`)}</ul>`;
  return html`<div
    class="verdict ${tone}"
    tabindex="-1"
    part="verdict"
    data-verdict=${report.verdict}
    ?data-explained=${report.explained}
  >
    ${heading(tone, title)}
    ${hintList(t, offered(lead), correct)}
    <p>${meaning}</p>
    <ul class="checks">${checks}</ul>
    ${hintList(t, offered(remarks), correct)}
    ${missing.length > 0 ? (isEditable ? nextSteps : lacks) : nothing}
    ${walkControls(t, session, report)}
    ${describeBasis(t, report).map((line) => html`<p class="basis">${line}</p>`)}
    ${announcement ? announcementLink(t, announcement) : nothing}
  </div>`;
}
