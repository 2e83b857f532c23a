/** Puts an audit's files, its answer and its details together. */
import { html, nothing, type TemplateResult } from "lit-html";
import { errorText } from "../element/field.js";
import type { Form } from "../generated.js";
import { answerParts } from "../messages/describe-audit.js";
import { describeError } from "../messages/errors.js";
import type { Messages } from "../messages/index.js";
import { reveal } from "../text.js";
import { button, heading, lines } from "../views/parts.js";
import { anchorFields, filesPanel, optionsPanel, seedsBox } from "./inputs-panel.js";
import { HISTORY } from "./messages.js";
import { detailsPanel, findingsPanel, luckPanel } from "./report.js";
import { caseButtons, exportButtons, type Saving } from "./saving.js";
import type { AuditState } from "./state.js";

type Answer = ReturnType<typeof answerParts>;

/** More refused files than this would bury the first one's cause. */
const SHOWN_ERRORS = 5;

function answerCard(saving: Saving, answer: Answer): TemplateResult {
  const { t, state } = saving;
  const { tone, headline, next, wants, warnings, applied } = answer;
  const caution = (text: string) => html`<p class="caution"><b>⚠ ${text}</b></p>`;
  return html`<div class="verdict summary ${tone}" part="verdict">
    ${heading(tone, headline)}
    ${next ? html`<p class="next-step">${next}</p>` : nothing}
    ${answer.seeds.map((line) => html`<p class="mono note">${line}</p>`)}
    ${wants === "seeds" ? seedsBox(t, state) : wants === "anchor" ? anchorFields(t, state) : nothing}
    ${wants === "case" ? caseButtons(saving, true) : nothing}
    ${[...warnings, ...applied].map(caution)}
    ${lines(answer.lines)}
  </div>`;
}

function errorCard(t: Messages, { error }: AuditState): unknown {
  const files = error?.files
    ?.slice(0, SHOWN_ERRORS)
    .map(
      ({ name, problem }) =>
        html`<p><b>${reveal(name)}</b></p>${errorText(t, problem ?? undefined)}`,
    );
  return error ? html`<div class="panel refusal">${files ?? errorText(t, error)}</div>` : nothing;
}

/** It stays at the foot of the screen, so that what a change causes is seen from wherever it was made. */
function statusBar(
  t: Messages,
  state: AuditState,
  answer: Answer | undefined,
  showAnswer: () => void,
) {
  const { job, saving, error, typing } = state;
  const running = [job, saving].find(({ isRunning }) => isRunning);
  const outcome = error ? describeError(t.errors, error) : answer?.headline;
  const content = running
    ? running.view(t)
    : typing.key && state.isStale
      ? button(HISTORY[t.language].check, () => typing.stop(), "primary")
      : outcome && button(outcome, showAnswer, "quiet outcome");
  return content ? html`<div class="status-bar">${content}</div>` : nothing;
}

export function auditLayout(
  t: Messages,
  state: AuditState,
  linkTo: (bet: Form) => string,
  showAnswer: () => void,
) {
  const { report, isStale } = state;
  const answer = report && answerParts(t, report);
  const saving = report && { t, state, report, linkTo };
  const rest = (saving: Saving) => html`
    ${findingsPanel(t, state, saving.report, linkTo)}
    ${luckPanel(t, saving.report)}
    ${answer?.wants === "case" ? nothing : html`<div class="panel">${caseButtons(saving, false)}</div>`}
    ${detailsPanel(t, saving.report, exportButtons(saving))}`;
  const options = optionsPanel(t, state, answer?.wants);
  // The options stay in one place, since a box that moved would lose the user's focus.
  return html`<div class="audit stack" ?data-stale=${isStale}>
    ${filesPanel(t, state)}
    <div class="result stack" aria-busy=${isStale}>
      <p class="spoken" role="status">${isStale ? "" : answer?.headline}</p>
      ${errorCard(t, state)}
      ${saving && answer ? answerCard(saving, answer) : nothing}
    </div>
    <div class="stack ${answer && answer.wants !== "columns" ? "last" : ""}">${options}</div>
    <div class="rest stack" ?inert=${isStale}>${saving ? rest(saving) : nothing}</div>
    ${statusBar(t, state, answer, showAnswer)}
  </div>`;
}
