/** The ways to take an audit away: the case, and the exports. */
import { html, type TemplateResult } from "lit-html";
import { caseDocument } from "../documents/case.js";
import { datedName, htmlFile, printDocument, saveFile, shareFile } from "../documents/deliver.js";
import { shareButton } from "../element/copy.js";
import { textBox } from "../element/field.js";
import type { AuditReport, Form } from "../generated.js";
import { ON_CASE } from "../internal.js";
import { auditSentences } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { button, group } from "../views/parts.js";
import { HISTORY } from "./messages.js";
import type { AuditState } from "./state.js";

const fileName = (extension: string) => datedName(["audit"], new Date(), extension);

export interface Saving {
  t: Messages;
  state: AuditState;
  report: AuditReport;
  linkTo(bet: Form): string;
}

async function caseFile({ t, state, linkTo }: Saving): Promise<File | undefined> {
  if (state.caseFile?.language === t.tag) return state.caseFile.file;
  let packed: string | undefined;
  const keep = (text: string) => {
    packed = text;
  };
  const report = await state.saving.run((options) => state.audit({ ...options, [ON_CASE]: keep }));
  if (!report) return undefined;
  const parts = { verifier: state.verifier, linkTo, packed, date: new Date() };
  const file = htmlFile(fileName("html"), caseDocument(t, report, parts));
  state.caseFile = { language: t.tag, file };
  return file;
}

async function exportCsv(state: AuditState): Promise<void> {
  const pieces: Blob[] = [];
  const onCsv = (piece: string) => void pieces.push(new Blob([piece]));
  const report = await state.saving.run((options) =>
    state.audit({ ...options, maxFindings: 0, onCsv }),
  );
  if (report) await state.lastExport.save(new File(pieces, fileName("csv"), { type: "text/csv" }));
}

/** The note is added here, so that writing it does not start the audit again. */
function noted({ state, report }: Saving): AuditReport {
  const note = state.texts.note.trim() || report.supplied.note;
  return { ...report, supplied: { ...report.supplied, note } };
}

/** `isNextStep` makes saving the main button. */
export function caseButtons(saving: Saving, isNextStep: boolean): TemplateResult {
  const { t, state, report } = saving;
  const h = HISTORY[t.language];
  const deliver = (send: (file: File) => unknown) => async () => {
    const file = await caseFile(saving);
    if (file && (await send(file)) !== false) state.isSaved = true;
  };
  const onNote = (note: string) => {
    state.texts.note = note;
    [state.caseFile, state.isSaved] = [undefined, false];
  };
  const asText = () => {
    const { headline, lines } = auditSentences(t, report);
    return [headline, ...lines].join("\n");
  };
  return html`${group(h.note, false, textBox("note", h.noteLabel, state.texts.note, 3, onNote))}
    <div class="controls">
      ${button(t.form.save, deliver(saveFile), isNextStep ? "primary" : undefined)}
      ${shareButton(t, "html", deliver(shareFile))}
      ${state.copier.button(t, t.form.copyText, asText)}
    </div>`;
}

export function exportButtons(saving: Saving): TemplateResult {
  const { t, state, linkTo } = saving;
  const h = HISTORY[t.language];
  const print = () =>
    printDocument(
      caseDocument(t, noted(saving), { verifier: state.verifier, linkTo, date: new Date() }),
    );
  const exportJson = () => {
    const json = `${JSON.stringify(noted(saving), null, 2)}\n`;
    state.lastExport.save(new File([json], fileName("json"), { type: "application/json" }));
  };
  return html`<div class="controls">
    ${button(t.form.print, print, "quiet")}
    ${button(h.exportCsv, () => exportCsv(state), "quiet")}
    ${button(h.exportJson, exportJson, "quiet")}
  </div>
  ${state.lastExport.view(t)}`;
}
