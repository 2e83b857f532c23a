/** Exactly what was checked, under which assumed rules, and with which inputs. */
import { html, nothing, type TemplateResult } from "lit-html";
import { checkSentences } from "../documents/sentences.js";
import type { Report } from "../generated.js";
import { adviceOnInputs, describeBasis, describeLacks } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { describePicture } from "../pictures/index.js";
import { foldTitle, lines, note } from "../views/parts.js";
import { inputList } from "./inputs.js";
import type { Session } from "./session.js";

export function groundsPanel(t: Messages, session: Session, report: Report): TemplateResult {
  const v = t.verdicts;
  const { assumptions, walk, revealed, missing } = report;
  const chain = walk?.linked && session.verifier.chains().find(({ id }) => id === walk.chain);
  const url = chain ? chain.announcement : undefined;
  const link = (url: string) => html`<p class="basis">
    ${v.announcement}
    <a href=${url} target="_blank" rel="noreferrer">${url.replace("https://", "")}</a>
  </p>`;
  const findings = [
    ...checkSentences(t, report).map(({ text }) => text),
    ...(revealed ? [describePicture(t, report, session.display.page)] : []),
    ...(missing.length > 1 ? describeLacks(t, report) : []),
  ];
  const aside = assumptions.length > 0 ? v.rulesAssumed(assumptions.length) : "";
  return html`<details class="grounds">
    ${foldTitle(v.checked, aside)}
    ${lines(findings)}
    ${describeBasis(t, report).map((line) => html`<p class="basis">${line}</p>`)}
    ${url ? link(url) : nothing}
    <h3>${v.inputs}</h3>
    ${inputList(t, report)}
    ${note(adviceOnInputs(t, report))}
  </details>`;
}
