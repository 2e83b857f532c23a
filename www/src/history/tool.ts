/** The audit of a history: its inputs, and running it. */
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import type { Input } from "../../../web/src/audit/inputs.js";
import { auditDocument, auditJson } from "../../../web/src/documents/audit.js";
import {
  datedName,
  printDocument,
  saveDocument,
  saveFile,
} from "../../../web/src/documents/deliver.js";
import {
  checkbox,
  errorText,
  type FieldShape,
  fieldView,
  textBox,
} from "../../../web/src/element/field.js";
import type { AuditReport, FileReport, Form } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { auditProse } from "../../../web/src/messages/describe-audit.js";
import { reveal } from "../../../web/src/text.js";
import type { AuditOptions, Columns, JobOptions } from "../../../web/src/types.js";
import { button, chip } from "../../../web/src/views/parts.js";
import { linkBase } from "../navigation.js";
import { submitting, Tool } from "../tool.js";
import { ChosenInputs } from "./chosen.js";
import { columnMapper } from "./columns.js";
import { droppedInputs, pickedInputs } from "./folders.js";
import { givenForm, givenValues } from "./given.js";
import { HISTORY } from "./messages.js";
import { ReportView } from "./report.js";
import { template } from "./sources.js";

const ANCHOR_FIELDS: FieldShape[] = [
  { name: "anchorHash", kind: "hash" },
  { name: "anchorRound", kind: "whole" },
];

const fileName = (extension: string) => datedName(["audit"], new Date(), extension);

function group(title: string, content: unknown, wantsOpen = false): TemplateResult {
  return html`<details class="group" .open=${wantsOpen || noChange}>
    <summary>${title}</summary>
    ${content}
  </details>`;
}

export class HistoryTool extends Tool {
  #chosen = new ChosenInputs();
  #texts = { pasted: "", seeds: "", note: "" };
  /** The pasted rows as an input. It keeps its columns until the box is emptied. */
  #pasted?: Input;
  #isTrusted = false;
  /** The casino of the rows that name none. It is empty for the default. */
  #operator = "";
  #view?: ReportView;
  /** The last run's report on each file. It survives edits, so the column choosers stay visible. */
  #read: FileReport[] = [];

  get #words() {
    return HISTORY[this.page.t.language];
  }

  get #inputs(): Input[] {
    return [...this.#chosen.list, ...(this.#pasted ? [this.#pasted] : [])];
  }

  /** The choice of the chain that the known hash is of. */
  get #chainField(): FieldShape {
    const chains = this.page.verifier.chains();
    const choices = chains.map(({ id }) => id);
    return {
      name: "chain",
      kind: "choice",
      choices,
      default: chains.find(({ terminatingHash }) => !terminatingHash)?.id,
    };
  }

  protected forget({ chain, anchorHash, anchorRound }: Form): void {
    this.#view = undefined;
    if ((chain ?? anchorHash ?? anchorRound) !== undefined) this.#isTrusted = false;
  }

  #audit(options: AuditOptions): Promise<AuditReport> {
    const { verifier, games } = this.page;
    const { anchorHash: hash, anchorRound: round } = this.form;
    const chain = this.form.chain || this.#chainField.default || "";
    return verifier.audit(this.#inputs, {
      ...options,
      seeds: this.#texts.seeds,
      given: givenValues(games, this.form, this.#operator),
      anchors: hash ? [{ chain, anchor: { hash, round }, trustAnchor: this.#isTrusted }] : [],
    });
  }

  async #run(): Promise<void> {
    this.edit({});
    if (this.#inputs.length === 0) return;
    const report = await this.job.run((options) => this.#audit(options));
    this.#read = report?.files ?? this.job.error?.files ?? this.#read;
    this.#view = report && new ReportView(this.page, report);
    if (report) this.page.showResult();
    else this.page.redraw();
  }

  #changeInputs(change: (chosen: ChosenInputs) => void): void {
    change(this.#chosen);
    this.#read = [];
    this.#run();
  }

  async drop(transfer: DataTransfer): Promise<void> {
    const inputs = await droppedInputs(transfer);
    this.#changeInputs((chosen) => chosen.add(inputs));
  }

  async #exportCsv(options: JobOptions): Promise<void> {
    // The CSV has a line for every bet, but a report keeps only findings, so audit the files again.
    const pieces: Blob[] = [];
    await this.#audit({
      ...options,
      maxFindings: 0,
      onCsv: (piece) => pieces.push(new Blob([piece])),
    });
    saveFile(fileName("csv"), "text/csv", pieces);
  }

  #result(view: ReportView): TemplateResult {
    const { t, p, games, verifier } = this.page;
    const h = this.#words;
    // The note is added on saving, so that writing it does not start the audit again.
    const noted = (): AuditReport => ({
      ...view.report,
      supplied: { ...view.report.supplied, note: this.#texts.note.trim() || null },
    });
    const linkTo = (bet: Form) => `${linkBase()}#${verifier.toLink(verifier.toRequest(bet))}`;
    const printable = () => auditDocument(t, noted(), games, linkTo, new Date());
    const onNote = (note: string) => {
      this.#texts.note = note;
    };
    const found = view.report.unrevealed.flatMap(({ serverSeed }) => serverSeed ?? []);
    const useSeeds = () => {
      this.#texts.seeds = [this.#texts.seeds, ...found].join("\n").trim();
      this.#run();
    };
    return view.view(
      html`${group(h.note, textBox("note", h.noteLabel, this.#texts.note, 3, onNote))}
        <div class="controls">
          ${button(t.form.save, () => saveDocument(fileName("html"), printable()))}
          ${button(t.form.print, () => printDocument(printable()))}
          ${button(p.exportCsv, () => this.job.run((options) => this.#exportCsv(options)))}
          ${button(h.exportJson, () => saveFile(fileName("json"), "application/json", [auditJson(noted())]))}
        </div>`,
      found.length > 0 ? button(h.useSeeds, useSeeds) : nothing,
    );
  }

  #textBox(name: "pasted" | "seeds", title: string): TemplateResult {
    return textBox(name, title, this.#texts[name], 4, (text) => {
      this.#texts[name] = text;
      // With no line break after them, the last row would look as if it had been cut off.
      const rows = { name: this.#words.pasted, data: `${this.#texts.pasted}\n` };
      this.#pasted = rows.data.trim() ? { ...rows, columns: this.#pasted?.columns } : undefined;
      this.edit({});
    });
  }

  #errors(): unknown {
    const files = this.job.error?.files?.map(
      ({ name, problem }) =>
        html`<p><b>${reveal(name)}</b></p>${errorText(this.page.t, problem ?? undefined)}`,
    );
    return files ?? this.generalError();
  }

  #picker(): TemplateResult {
    const h = this.#words;
    const onChoose = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const inputs = pickedInputs(input.files);
      this.#changeInputs((chosen) => chosen.add(inputs));
      input.value = "";
    };
    const quiet = (title: string, change: (chosen: ChosenInputs) => void) =>
      button(title, () => this.#changeInputs(change), "quiet");
    const items = [
      ...this.#chosen.list.map(
        (input) =>
          html`<li>${reveal(input.name)}${quiet(h.remove, (all) => all.remove(input))}</li>`,
      ),
      ...this.#chosen.replaced.map(
        (old) =>
          html`<li>${h.replaced(reveal(old.name))}${quiet(h.keepBoth, (all) => all.restore(old))}</li>`,
      ),
    ];
    return html`<div class="drop">
        <p>${h.drop}</p>
        <div class="controls">
          ${button(h.choose, () => document.getElementById("files")?.click())}
          ${button(h.chooseFolder, () => document.getElementById("folder")?.click())}
        </div>
        <input id="files" type="file" multiple hidden @change=${onChoose} />
        <input id="folder" type="file" webkitdirectory hidden @change=${onChoose} />
      </div>
      ${items.length > 0 ? html`<ul class="chosen-files">${items}</ul>` : nothing}`;
  }

  #mapper(input: Input, index: number): unknown {
    const reports = this.#read.filter((file) => (file.container ?? file.name) === input.name);
    return columnMapper(this.page, { ...input, reports }, `column-${index}`, (columns: Columns) => {
      input.columns = columns;
      this.#run();
    });
  }

  view(): TemplateResult {
    const { t, games } = this.page;
    const h = this.#words;
    const context = this.context("history-");
    const onTrust = (isTrusted: boolean) => {
      this.#isTrusted = isTrusted;
      this.edit({});
    };
    const casino = {
      operator: this.#operator,
      choose: (operator: string) => {
        this.#operator = operator;
        this.edit({ game: "" });
      },
    };
    const fields = [this.#chainField, ...ANCHOR_FIELDS].map((field) => fieldView(context, field));
    const anchor = html`<div class="fields">${fields}</div>
      ${checkbox("trustAnchor", label(t, "trustAnchor"), this.#isTrusted, onTrust)}`;
    const logHelp = html`<ol>${h.logSteps.map((step) => html`<li>${step}</li>`)}</ol>
      <p><b>⚠ ${h.logWarning}</b></p>`;
    const saveTemplate = () => saveFile("template.csv", "text/csv", [template(games)]);
    const lacksColumns = this.#read.some((file) => file.problem?.code === "missing_columns");
    const wantsSeeds = Boolean(this.#texts.seeds || this.#view?.report.unrevealed.length);
    const summary = this.#view && auditProse(t, this.#view.report, games).headline;
    return html`<div class="columns">
      <form class="panel" novalidate @submit=${submitting(() => this.#run())}>
        <h2>${h.title}</h2>
        ${this.#picker()}
        ${this.#errors()}
        ${this.#inputs.map((input, index) => this.#mapper(input, index))}
        <p class="note">${h.archive}</p>
        <p class="note">${h.noExport} ${chip(h.template, saveTemplate)}</p>
        ${group(h.log, logHelp)}
        ${group(h.paste, this.#textBox("pasted", h.pasteLabel))}
        ${group(h.given, givenForm(context, games, casino), lacksColumns)}
        ${group(h.seeds, this.#textBox("seeds", h.seedsLabel), wantsSeeds)}
        ${group(h.anchor, anchor)}
        <div class="controls"><button class="primary">${h.check}</button></div>
      </form>
      <div class="result stack">
        <p class="spoken" role="status">${summary}</p>
        ${this.job.view(t)}
        ${this.#view ? this.#result(this.#view) : html`<div class="panel waiting">${h.start}</div>`}
      </div>
    </div>`;
  }
}
