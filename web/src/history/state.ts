/** One audit element's inputs, and the report that follows from them. */
import type { Input } from "../audit/inputs.js";
import { Copier } from "../element/copy.js";
import { JobSlot } from "../element/job.js";
import { LastExport } from "../element/last-export.js";
import { Typing } from "../element/typing.js";
import type { ErrorDetails } from "../errors.js";
import type { AuditReport, FileReport, Form } from "../generated.js";
import type { CaseOptions } from "../internal.js";
import { allGames, DEFAULT_OPERATOR, type Operator, operatorOf } from "../operators.js";
import type { Verifier } from "../types.js";
import { ChosenInputs } from "./chosen.js";
import { givenValues } from "./given.js";

/** Which findings are listed. */
interface Listing {
  search: string;
  shown: number;
  /** The entries whose details are open, by their index. */
  open: Set<number>;
}

const FIRST_SHOWN = 10;
const newListing = (): Listing => ({ search: "", shown: FIRST_SHOWN, open: new Set() });

export class AuditState {
  readonly verifier: Verifier;
  readonly changed: () => void;
  readonly job: JobSlot;
  /** Saving reads the files again, since a report keeps only the rows that it lists. */
  readonly saving: JobSlot;
  readonly typing: Typing;
  readonly copier: Copier;
  readonly lastExport: LastExport;
  readonly chosen = new ChosenInputs();
  texts = { pasted: "", seeds: "", note: "" };
  /** The values for every row, and the known hash. */
  given: Form = {};
  /** The casino of the rows that name none. */
  operator: Operator = DEFAULT_OPERATOR;
  isTrusted = false;
  /** The last run's report. It stays in view while the next is made, so that nothing jumps. */
  report?: AuditReport;
  /** The last run's report on each file, even if none had a row. */
  files: FileReport[] = [];
  /** Whether the inputs have changed since the report was made. */
  isStale = false;
  isSaved = false;
  /** The report as a file. Sharing must follow a tap closely, so a second tap finds it ready. */
  caseFile?: { language: string; file: File };
  listing = newListing();
  /** An error that no run gave. */
  refusal?: ErrorDetails;
  #pasted?: Input;
  #isDue = false;
  #showsAnswer: "no" | "whenDone" | "now" = "no";

  constructor(verifier: Verifier, changed: () => void) {
    [this.verifier, this.changed] = [verifier, changed];
    [this.job, this.saving] = [new JobSlot(changed), new JobSlot(changed)];
    this.typing = new Typing(changed);
    this.copier = new Copier(changed);
    this.lastExport = new LastExport(this.copier, changed);
  }

  get inputs(): Input[] {
    return [...this.chosen.list, ...(this.#pasted ? [this.#pasted] : [])];
  }

  get error(): ErrorDetails | undefined {
    return this.refusal ?? this.job.error ?? this.saving.error;
  }

  /** The chain that the known hash is of. By default it is the first of which we know none. */
  get chain(): string {
    const chains = this.verifier.chains();
    return this.given.chain || (chains.find(({ terminatingHash }) => !terminatingHash)?.id ?? "");
  }

  /** Makes a change that the report depends on. The audit runs again once nothing is half typed. */
  change(apply: () => void = () => {}): void {
    apply();
    this.job.cancel();
    this.saving.cancel();
    this.lastExport.forget();
    this.caseFile = this.refusal = undefined;
    this.isStale = this.#isDue = true;
    this.changed();
  }

  /** The same, and the answer is then brought into view. */
  changeFiles(apply: (chosen: ChosenInputs) => void): void {
    this.#showsAnswer = "whenDone";
    this.report = undefined;
    this.files = [];
    this.change(() => apply(this.chosen));
  }

  give(changes: Form): void {
    if (changes.chain ?? changes.anchorHash ?? changes.anchorRound) this.isTrusted = false;
    if (changes.game) this.operator = operatorOf(changes.game);
    this.change(() => {
      this.given = { ...this.given, ...changes };
    });
  }

  paste(name: string, rows: string): void {
    this.texts.pasted = rows;
    // With no line break after them, the last row would look as if it had been cut off.
    const input = { name, data: `${rows}\n`, columns: this.#pasted?.columns };
    this.#pasted = rows.trim() ? input : undefined;
    this.change();
  }

  audit(options: CaseOptions): Promise<AuditReport> {
    const { anchorHash: hash, anchorRound: round } = this.given;
    return this.verifier.audit(this.inputs, {
      ...options,
      seeds: this.texts.seeds,
      note: this.texts.note.trim(),
      given: givenValues(allGames(this.verifier), this.given, this.operator),
      anchors: hash
        ? [{ chain: this.chain, anchor: { hash, round }, trustAnchor: this.isTrusted }]
        : [],
    });
  }

  async runIfDue(): Promise<void> {
    if (!this.#isDue || this.typing.key) return;
    this.#isDue = false;
    const report =
      this.inputs.length > 0 ? await this.job.run((options) => this.audit(options)) : undefined;
    if (this.#isDue || this.job.isRunning) return;
    this.files = report?.files ?? this.job.error?.files ?? this.files;
    [this.report, this.isStale, this.isSaved] = [report, false, false];
    this.listing = newListing();
    if (this.#showsAnswer === "whenDone") this.#showsAnswer = "now";
    this.changed();
  }

  /** Whether the next drawing should scroll to the answer. It says so only once. */
  takeRequestToShowAnswer(): boolean {
    const isRequested = this.#showsAnswer === "now";
    if (isRequested) this.#showsAnswer = "no";
    return isRequested;
  }
}
