/** Narrowing the list to the bets that fit a condition, with the statistics of all that were tried. */
import { html, nothing, type TemplateResult } from "lit-html";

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
  pump: "safe_picks",
  "rock-paper-scissors": "first_draw",
  snakes: "first_total",
  cases: "multiplier",
  bars: "best_multiplier",
  tarot: "best_multiplier",
  packs: "best_multiplier",
  darts: "multiplier",
  "prime-dice": "roll",
  drill: "best_multiplier",
  diamonds: "multiplier",
  "video-poker": "first_rank",
  slots: "first_draw",
};

interface Applied {
  report: ScanReport;
  /** The latest matches, oldest first. */
  matches: ScanReport["matches"];
  isBeyondCount: boolean;
}

/** How much of a scan's list a narrower scan is meant to fill. The rest is room for chance. */
const FILL = 0.9;

export class Filter extends FormWithJob {
  #applied?: Applied;

  forget(): void {
    this.job.cancel();
    this.#applied = undefined;
  }

  /** The bets that fit, unless all of the player's do. */
  listing({ count }: Plan, first: number): Listing | undefined {
    const { report, matches = [], isBeyondCount } = this.#applied ?? {};
    if (!report || (report.matched === count - first + 1 && !isBeyondCount)) return undefined;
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
    const last = digitsIn(String(request.to));
    this.#applied = await this.job.run(async (options) => {
      const { verifier } = this.page;
      const report = await verifier.scan(request, options);
      // A scan lists only its first matches, so the end of the range is scanned until all of it fits.
      let latest = report;
      while (latest.matches.length < latest.matched) {
        const span = Math.floor((FILL * latest.count * latest.matches.length) / latest.matched);
        latest = await verifier.scan({ ...request, from: last - span + 1 }, options);
      }
      return { report, matches: latest.matches, isBeyondCount: last > count };
    });
    this.page.redraw();
  }

  #clear = () => this.edit(Object.fromEntries(entries(this.form).map(([key]) => [key, ""])));

  /** It stands above the list, since the filter's own group may be closed. */
  reminder(plan: Plan, first: number): unknown {
    const texts = this.page.p.bets.filter;
    const listing = this.listing(plan, first);
    return listing
      ? html`<p class="basis filtered">${texts.isOn(grouped(listing.count))} ${button(texts.clear, this.#clear, "quiet")}</p>`
      : nothing;
  }

  #result({ count }: Plan, { report, matches, isBeyondCount }: Applied): TemplateResult {
    const { t, p, copier } = this.page;
    // No result starts with a sign, so a spreadsheet cannot run one as a formula.
    const row = ({ nonce, result }: Applied["matches"][number]) =>
      `${nonce},${valueText(MESSAGES.en, result)}\r\n`;
    const csv = () => `nonce,result\r\n${matches.map(row).join("")}`;
    const file = () => new File([csv()], "scan.csv", { type: "text/csv" });
    const limits = [
      matches.length < report.matched && p.bets.filter.newest(grouped(matches.length)),
      isBeyondCount && p.bets.filter.beyond(grouped(count)),
    ];
    return html`
      <div role="status">${lines([...describeScan(t, report, false), ...limits.filter(Boolean)])}</div>
      ${histogram(this.page, report)}
      <div class="controls">${copier.fileButtons(t, p.exportCsv, "csv", file, csv)}</div>`;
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
        ${applied ? this.#result(plan, applied) : nothing}
        ${note(j.revealedOnly)}
      </form>
    </details>`;
  }
}
