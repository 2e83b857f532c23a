/** The scan of a revealed seed pair. */
import { html, nothing, type TemplateResult } from "lit-html";
import { saveFile } from "../../../web/src/documents/deliver.js";
import { gameField } from "../../../web/src/element/bet-form.js";
import { type FieldShape, fieldView } from "../../../web/src/element/field.js";
import { toRequest } from "../../../web/src/form.js";
import type { Form, Game, MeasureKind, ScanReport } from "../../../web/src/generated.js";
import { label, valueText } from "../../../web/src/messages/describe.js";
import { describeScan } from "../../../web/src/messages/describe-jobs.js";
import { MESSAGES } from "../../../web/src/messages/index.js";
import { JOBS } from "../../../web/src/messages/jobs.js";
import type { ScanRequest } from "../../../web/src/types.js";
import { button, note } from "../../../web/src/views/parts.js";
import { LongTable } from "../long-table.js";
import {
  freshSettings,
  lines,
  openButton,
  SEED_FIELDS,
  settingsOf,
  submitting,
  Tool,
  valuesOf,
} from "../tool.js";
import { histogram } from "./histogram.js";

const RANGE: FieldShape[] = [
  { name: "from", kind: "whole" },
  { name: "to", kind: "whole" },
];

const FILTERED: Partial<Record<Game, MeasureKind>> = {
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

export class ScanTool extends Tool {
  protected override form: Form = { game: "limbo", from: "1", to: "100000" };
  #report?: ScanReport;
  #table = new LongTable(this.page.redraw);

  get #game() {
    return this.page.games.find((game) => game.id === this.form.game);
  }

  override enter(): void {
    const bet = this.page.currentBet();
    const game = this.page.games.find(({ id, chained }) => id === bet.game && !chained);
    if (!this.form.serverSeed && bet.serverSeed && game) {
      this.edit({ game: game.id });
      this.edit(valuesOf(bet, [...SEED_FIELDS, ...settingsOf(game, bet)]));
    }
  }

  protected forget({ game }: Form): void {
    this.#report = undefined;
    if (game) this.form = { ...this.form, ...freshSettings(this.page.games, game) };
  }

  #bet(): Form {
    return {
      game: this.form.game,
      ...valuesOf(this.form, [...SEED_FIELDS, ...settingsOf(this.#game, this.form)]),
    };
  }

  /** What the game's filter compares, for the heading above it. */
  #measure(): MeasureKind {
    return FILTERED[this.form.game as Game] ?? "safe_picks";
  }

  async #run(): Promise<void> {
    const request = toRequest<ScanRequest>({
      ...this.#bet(),
      ...valuesOf(this.form, [...RANGE, ...(this.#game?.filters ?? [])]),
    });
    this.#report = undefined;
    const report = await this.job.run((options) => this.page.verifier.scan(request, options));
    if (!report) return;
    [this.#report, this.#table.first] = [report, 0];
    this.page.showResult();
  }

  #result(report: ScanReport): TemplateResult {
    const { t, p, openBet } = this.page;
    const cells = (index: number) => {
      const { nonce = 0, result = null } = report.matches[index] ?? {};
      const open = () => openBet({ ...this.#bet(), nonce: String(nonce) });
      return [openButton(p, nonce, open), valueText(t, result)];
    };
    // No result starts with a sign, so a spreadsheet cannot run one as a formula.
    const csv = () =>
      report.matches.map(({ nonce, result }) => `${nonce},${valueText(MESSAGES.en, result)}\r\n`);
    const exportCsv = () => saveFile("scan.csv", "text/csv", ["nonce,result\r\n", ...csv()]);
    const headers = [label(t, "nonce"), t.verdicts.names.result];
    const count = report.matches.length;
    return html`
      <div class="panel">
        <h3>${p.scan.matches}</h3>
        <div role="status">${lines(describeScan(t, report))}</div>
        ${count > 0 ? this.#table.view(p.scan.matches, headers, count, cells) : nothing}
        <div class="controls">${button(p.exportCsv, exportCsv)}</div>
      </div>
      ${histogram(this.page, report)}`;
  }

  view(): TemplateResult {
    const { t, p, games } = this.page;
    const j = JOBS[t.language];
    const context = this.context("scan-");
    const draw = (field: FieldShape) => fieldView(context, field);
    const seededGames = games.filter((game) => !game.chained);
    const fields = [...SEED_FIELDS, ...RANGE, ...settingsOf(this.#game, this.form)];
    return html`<div class="columns">
      <form class="panel" novalidate @submit=${submitting(() => this.#run())}>
        <h2>${p.scan.title}</h2>
        ${note(j.revealedOnly)}
        ${gameField(context, seededGames)}
        <div class="fields">${fields.map(draw)}</div>
        <h3>${p.scan.filter(j.measures[this.#measure()])}</h3>
        <div class="fields">${this.#game?.filters.map(draw)}</div>
        ${this.generalError()}${this.job.view(t)}
        <div class="controls"><button class="primary">${p.scan.run}</button></div>
      </form>
      <div class="result stack">${this.#report ? this.#result(this.#report) : nothing}</div>
    </div>`;
  }
}
