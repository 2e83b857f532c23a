/** What a player takes away: the report, the link, and after a mismatch the steps to take. */
import { html, nothing, type TemplateResult } from "lit-html";
import { betDocument, betFileName } from "../documents/bet.js";
import { htmlFile, printDocument, saveFile } from "../documents/deliver.js";
import { supportMessage } from "../documents/support.js";
import type { Report } from "../generated.js";
import { adviceOnInputs } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { button, note } from "../views/parts.js";
import { inputList } from "./inputs.js";
import type { Session } from "./session.js";

function saveButton(t: Messages, report: Report, link: string): TemplateResult {
  return button(t.form.save, () => {
    const now = new Date();
    saveFile(htmlFile(betFileName(report, now), betDocument(t, report, link, now)));
  });
}

export function inputsPanel(t: Messages, session: Session, report: Report, link: string) {
  return html`<div class="panel inputs" part="inputs">
    <h3>${t.verdicts.inputs}</h3>
    ${inputList(t, report)}
    ${note(adviceOnInputs(t, report))}
    <div class="controls">
      ${saveButton(t, report, link)}
      ${button(t.form.print, () => printDocument(betDocument(t, report, link, new Date())))}
      ${link ? session.copier.linkButton(t, t.form.copyLink, link) : nothing}
    </div>
  </div>`;
}

export function disputePanel(t: Messages, session: Session, report: Report, link: string) {
  const texts = t.guide.dispute;
  const message = supportMessage(t, report, link);
  return html`<div class="panel dispute">
    <h3>${texts.title}</h3>
    <ol class="steps">
      <li>${texts.keep}<div class="controls">${saveButton(t, report, link)}</div></li>
      <li>
        ${texts.write}
        <pre class="command" tabindex="0">${message}</pre>
        <div class="controls">${session.copier.button(t, texts.copy, message)}</div>
      </li>
      <li>${texts.escalate}</li>
    </ol>
  </div>`;
}
