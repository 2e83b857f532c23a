/** Narrowing the list to the bets that fit a condition, with the statistics of all that were tried. */
import { html, nothing, type TemplateResult } from "lit-html";
import { saveFile } from "../../../web/src/documents/deliver.js";
import { exampleOf } from "../../../web/src/element/examples.js";
import { type FieldShape, fieldView } from "../../../web/src/element/field.js";
import { entries, keysOfRole, pick, toRequest } from "../../../web/src/form.js";
import type { MeasureKind, ScanReport } from "../../../web/src/generated.js";
import { valueText } from "../../../web/src/messages/describe.js";
import { describeScan } from "../../../web/src/messages/describe-jobs.js";
import { MESSAGES } from "../../../web/src/messages/index.js";
import { JOBS } from "../../../web/src/messages/jobs.js";
import type { Kind } from "../../../web/src/pictures/picture.js";
import { digitsIn, grouped } from "../../../web/src/text.js";
import type { ScanRequest } from "../../../web/src/types.js";
import { button, lines, note } from "../../../web/src/views/parts.js";
import { FormWithJob, submitting, valuesOf } from "../tool.js";
import { histogram } from "./histogram.js";
import type { Plan } from "./plan.js";
import type { Listing } from "./rows.js";

/** What the filter of each kind of board compares. */
const FILTERED: Partial<Record<Kind, MeasureKind>> = {
  dice: "roll",
  limbo: "multiplier",
  plinko: "slot",
  keno: "hits",
  roulette: "pocket",
  wheel: "segment",
  blackjack: "opening_total",
  hilo: "first_rank",
  baccarat: "winner",
  blitz: "cards_before_repeat",
  coinflip: "heads",
  chicken: "danger_lane",
};

export class Filter extends FormWithJob {
  #applied?: { report: ScanReport; isBeyondCount: boolean };

  forget(): void {
    this.job.cancel();
    this.#applied = undefined;
  }

  /** The bets that fit, unless all of the player's do. */
  listing({ count }: Plan, first: number): Listing | undefined {
    const { report, isBeyondCount } = this.#applied ?? {};
    if (!report || (report.matched === count - first + 1 && !isBeyondCount)) return undefined;
    const { matches } = report;
    return { count: matches.length, nonceAt: (index) => matches.at(-1 - index)?.nonce ?? 0 };
  }

  async #run({ game, bet, count }: Plan, first: number): Promise<void> {
    const typed = { ...pick(this.form, ["from", "to"]), ...valuesOf(this.form, game.filters) };
    const shared = pick(bet, keysOfRole("game", "seed", "setting"));
    const request = toRequest<ScanRequest>({
      ...shared,
      from: `${first}`,
      to: `${count}`,
      ...typed,
    });
    this.forget();
    const report = await this.job.run((options) => this.page.verifier.scan(request, options));
    const last = digitsIn(String(request.to));
    this.#applied = report && { report, isBeyondCount: last > count };
    this.page.redraw();
  }

  #result({ count }: Plan, report: ScanReport, isBeyondCount: boolean): TemplateResult {
    const { t, p } = this.page;
    // No result starts with a sign, so a spreadsheet cannot run one as a formula.
    const csv = () =>
      report.matches.map(({ nonce, result }) => `${nonce},${valueText(MESSAGES.en, result)}\r\n`);
    const exportCsv = () =>
      saveFile(new File(["nonce,result\r\n", ...csv()], "scan.csv", { type: "text/csv" }));
    const clear = () => this.edit(Object.fromEntries(entries(this.form).map(([key]) => [key, ""])));
    const beyond = isBeyondCount ? [p.bets.filter.beyond(grouped(count))] : [];
    return html`
      <div role="status">${lines([...describeScan(t, report), ...beyond])}</div>
      ${histogram(this.page, report)}
      <div class="controls">${button(p.bets.filter.clear, clear)}${button(p.exportCsv, exportCsv)}</div>`;
  }

  view(plan: Plan, first: number, onApplied: () => void): TemplateResult {
    const { t, p, verifier } = this.page;
    const j = JOBS[t.language];
    const context = this.context("filter-");
    const range: FieldShape[] = [
      { name: "from", kind: "whole", default: String(first) },
      { name: "to", kind: "whole", default: String(plan.count) },
    ];
    const measure = FILTERED[exampleOf(verifier, plan.game).drawing.game] ?? "safe_picks";
    const fields = [...plan.game.filters, ...range].map((field) => fieldView(context, field));
    const applied = this.#applied;
    return html`<details class="group filter">
      <summary>${p.bets.filter.title}</summary>
      <form class="stack" novalidate @submit=${submitting(() => this.#run(plan, first).then(onApplied))}>
        <h3>${p.bets.filter.by(j.measures[measure])}</h3>
        <div class="fields">${fields}</div>
        ${this.generalError()}${this.job.view(t)}
        <div class="controls"><button class="primary">${p.bets.filter.run}</button></div>
        ${applied ? this.#result(plan, applied.report, applied.isBeyondCount) : nothing}
        ${note(j.revealedOnly)}
      </form>
    </details>`;
  }
}
