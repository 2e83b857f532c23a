/** What a player takes away: the report, the link, and after a mismatch the steps to take. */
import { html, nothing, type TemplateResult } from "lit-html";
import { betDocument, betFileName } from "../documents/bet.js";
import { htmlFile, printDocument } from "../documents/deliver.js";
import { betSentences } from "../documents/sentences.js";
import { supportMessage } from "../documents/support.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { button } from "../views/parts.js";
import { fieldContext } from "./bet-form.js";
import { fieldView } from "./field.js";
import type { Session } from "./session.js";

export interface Evidence {
  t: Messages;
  session: Session;
  report: Report;
  link: string;
  /** The controls that the host has left out. */
  omitted: string[];
}

export function evidenceButtons({ t, session, report, link, omitted }: Evidence): TemplateResult {
  const { copier } = session;
  const caution = session.hooks.caution?.(session.form);
  const printable = (now: Date) => betDocument(t, report, { link, date: now, caution });
  const file = (now = new Date()) => htmlFile(betFileName(report, now), printable(now));
  const asText = () => {
    const { headline, lines } = betSentences(t, report);
    return [headline, caution, ...lines].filter(Boolean).join("\n");
  };
  const print = button(t.form.print, () => printDocument(printable(new Date())));
  return html`<div class="controls take-away">
    ${omitted.includes("save") ? nothing : copier.fileButtons(t, t.form.save, "html", file, asText)}
    ${link ? copier.linkButton(t, t.form.copyLink, link) : nothing}
    ${omitted.includes("print") ? nothing : print}
  </div>`;
}

export function disputePanel(evidence: Evidence, isEditable: boolean): TemplateResult {
  const { t, session, report, link } = evidence;
  const texts = t.guide.dispute;
  const message = supportMessage(t, report, link);
  const idBox = fieldView(fieldContext(t, session), { name: "betId", kind: "text" });
  return html`<div class="panel dispute">
    <h3>${texts.title}</h3>
    <ol class="steps">
      <li>${texts.keep}${isEditable ? idBox : nothing}${evidenceButtons(evidence)}</li>
      <li>
        ${texts.write}
        <div class="controls">${session.copier.button(t, texts.copy, message)}</div>
        <details><summary>${texts.read}</summary><pre class="command" tabindex="0">${message}</pre></details>
      </li>
      <li>${texts.escalate}</li>
    </ol>
  </div>`;
}
