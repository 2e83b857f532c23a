/** The audit of a history: its inputs, and running it. */
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { decodeText } from "../../../web/src/audit/encoding.js";
import { auditDocument, auditJson } from "../../../web/src/documents/audit.js";
import { printDocument, saveDocument, saveFile } from "../../../web/src/documents/deliver.js";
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
import type { AuditOptions, HistoryFile, JobOptions } from "../../../web/src/types.js";
import { button, chip } from "../../../web/src/views/parts.js";
import { submitting, Tool } from "../tool.js";
import { columnMapper } from "./columns.js";
import { ReportView } from "./report.js";
import { template } from "./sources.js";

const MAX_SEED_FILE_BYTES = 1 << 24;
const ANCHOR: FieldShape[] = [
  { name: "anchorHash", kind: "hash" },
  { name: "anchorRound", kind: "whole" },
];

export class HistoryTool extends Tool {
  #files: File[] = [];
  #texts = { pasted: "", seeds: "" };
  #columns: Record<string, string> = {};
  #isTrusted = false;
  #view?: ReportView;
  /** The last run's report on each file. It survives edits, so the column choosers stay visible. */
  #read: FileReport[] = [];

  protected forget({ anchorHash, anchorRound }: Form): void {
    this.#view = undefined;
    if (anchorHash !== undefined || anchorRound !== undefined) this.#isTrusted = false;
  }

  async #audit(options: AuditOptions): Promise<AuditReport> {
    const { verifier, p } = this.page;
    const { pasted, seeds } = this.#texts;
    const { anchorHash, anchorRound } = this.form;
    const files: HistoryFile[] = this.#files.map((file) => ({ name: file.name, data: file }));
    if (pasted.trim()) files.push({ name: p.history.pasted, data: pasted });
    const slide = verifier.chains().find((chain) => chain.game === "slide")?.id ?? "";
    const anchors = anchorHash
      ? [
          {
            chain: slide,
            anchor: { hash: anchorHash, round: anchorRound },
            trustAnchor: this.#isTrusted,
          },
        ]
      : [];
    return verifier.audit(files, { ...options, seeds, anchors, columns: this.#columns });
  }

  async #run(): Promise<void> {
    this.edit({});
    if (this.#files.length === 0 && !this.#texts.pasted.trim()) {
      this.#read = [];
      return;
    }
    const report = await this.job.run((options) => this.#audit(options));
    this.#read = report?.files ?? this.job.error?.files ?? this.#read;
    // A dropped file that holds only seeds moves to the seeds box, and the audit runs again.
    const seedFiles = this.#files.filter(
      (file, index) =>
        this.#read[index]?.problem?.code === "seeds_only" && file.size <= MAX_SEED_FILE_BYTES,
    );
    if (seedFiles.length > 0) {
      [this.#files, this.#read] = [this.#files.filter((file) => !seedFiles.includes(file)), []];
      return this.#addSeeds(
        await Promise.all(
          seedFiles.map(async (file) => decodeText(new Uint8Array(await file.arrayBuffer()))),
        ),
      );
    }
    this.#view = report && new ReportView(this.page, report);
    if (report) this.page.showResult();
    else this.page.redraw();
  }

  #addSeeds(texts: string[]): Promise<void> {
    this.#texts.seeds = [this.#texts.seeds, ...texts].join("\n").trim();
    return this.#run();
  }

  #setFiles(files: File[]): void {
    [this.#files, this.#read] = [files, []];
    this.#run();
  }

  addFiles(files: FileList | null | undefined): void {
    this.#setFiles([...this.#files, ...(files ?? [])]);
  }

  async #exportCsv(options: JobOptions): Promise<void> {
    // The CSV has a line for every bet, but a report keeps only findings, so audit the files again.
    const pieces: Blob[] = [];
    await this.#audit({
      ...options,
      maxFindings: 0,
      onCsv: (piece) => pieces.push(new Blob([piece])),
    });
    saveFile("audit.csv", "text/csv", pieces);
  }

  #result(view: ReportView): TemplateResult {
    const { t, p, games } = this.page;
    const { report } = view;
    const exportJson = () => saveFile("audit.json", "application/json", [auditJson(report)]);
    const found = report.unrevealed.flatMap(({ serverSeed }) => serverSeed ?? []);
    return view.view(
      html`<div class="controls">
        ${button(t.form.save, () => saveDocument("audit.html", auditDocument(t, report, games)))}
        ${button(t.form.print, () => printDocument(auditDocument(t, report, games)))}
        ${button(p.exportCsv, () => this.job.run((options) => this.#exportCsv(options)))}
        ${button(p.history.exportJson, exportJson)}
      </div>`,
      found.length > 0 ? button(p.history.useSeeds, () => this.#addSeeds(found)) : nothing,
    );
  }

  #textBox(name: "pasted" | "seeds", title: string): TemplateResult {
    return textBox(name, title, this.#texts[name], 4, (text) => {
      this.#texts[name] = text;
      this.edit({});
    });
  }

  #errors(): unknown {
    const { t } = this.page;
    const { error } = this.job;
    const files = error?.files?.map(
      ({ name, problem }) => html`<p><b>${name}</b></p>${errorText(t, problem ?? undefined)}`,
    );
    return files ?? this.generalError();
  }

  view(): TemplateResult {
    const { t, p, games } = this.page;
    const h = p.history;
    const context = this.context("history-");
    const draw = (field: FieldShape) => fieldView(context, field);
    const fields = (list: FieldShape[]) => html`<div class="fields">${list.map(draw)}</div>`;
    const onChoose = ({ target }: Event) => {
      this.addFiles((target as HTMLInputElement).files);
      (target as HTMLInputElement).value = "";
    };
    const onTrust = (isTrusted: boolean) => {
      this.#isTrusted = isTrusted;
      this.edit({});
    };
    const onColumns = (columns: Record<string, string>) => {
      this.#columns = columns;
      this.#run();
    };
    const fileItem = (file: File) => {
      const remove = () => this.#setFiles(this.#files.filter((other) => other !== file));
      return html`<li>
        ${file.name}<button type="button" class="quiet" @click=${remove}>${h.remove}</button>
      </li>`;
    };
    const fileList = html`<ul class="chosen-files">${this.#files.map(fileItem)}</ul>`;
    const saveTemplate = () => saveFile("template.csv", "text/csv", [template(games)]);
    const summary = this.#view && auditProse(t, this.#view.report, games).headline;
    return html`<div class="columns">
      <form class="panel" novalidate @submit=${submitting(() => this.#run())}>
        <h2>${h.title}</h2>
        <div class="drop">
          <p>${h.drop}</p>
          ${button(h.choose, () => document.getElementById("files")?.click())}
          <input id="files" type="file" multiple hidden @change=${onChoose} />
        </div>
        ${this.#files.length > 0 ? fileList : nothing}
        ${this.#errors()}${columnMapper(this.page, this.#read, this.#columns, onColumns)}
        <p class="note">${h.noExport} ${chip(h.template, saveTemplate)}</p>
        <details class="group">
          <summary>${h.paste}</summary>
          ${this.#textBox("pasted", h.pasteLabel)}
        </details>
        <details class="group" .open=${Boolean(this.#texts.seeds) || noChange}>
          <summary>${h.seeds}</summary>
          ${this.#textBox("seeds", h.seedsLabel)}
        </details>
        <details class="group">
          <summary>${h.anchor}</summary>
          ${fields(ANCHOR)}
          ${checkbox("trustAnchor", label(t, "trustAnchor"), this.#isTrusted, onTrust)}
        </details>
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
