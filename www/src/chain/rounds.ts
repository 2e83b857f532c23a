/** The earlier rounds of a chain: a chart, a list and their CSV. */
import { html, svg, type TemplateResult } from "lit-html";
import type { JobSlot } from "../../../web/src/element/job.js";
import { LastExport } from "../../../web/src/element/last-export.js";
import { toRequest, without } from "../../../web/src/form.js";
import type { Form } from "../../../web/src/generated.js";
import { digitsIn, grouped } from "../../../web/src/text.js";
import type { JobOptions, ListRequest, RoundList } from "../../../web/src/types.js";
import { button, note } from "../../../web/src/views/parts.js";
import { LongList } from "../long-list.js";
import type { Page } from "../tool.js";

const BARS = 180;
const ROW_PX = 42;
const ANCHOR_KEYS = ["anchorHash", "anchorRound"] as const;
const CSV_PIECE = 50_000;

export class Rounds {
  #page: Page;
  #form: Form;
  #list: RoundList;
  /** The first row's round, if it is known. */
  #latest: number | undefined;
  /** How many of the rounds come after the user's anchor. */
  #afterAnchor: number;
  #rows: LongList;
  #lastExport: LastExport;
  #peaks: number[];
  /** The hashes of the rows near the visible ones, by first row. A million would take 100 MB. */
  #stretches = new Map<number, string[]>();
  #isFetching = false;

  constructor(page: Page, form: Form, list: RoundList, latest: number | undefined) {
    [this.#page, this.#form, this.#list] = [page, form, list];
    this.#latest = latest;
    const anchorRound = digitsIn(form.anchorRound ?? "");
    this.#afterAnchor = (this.#latest ?? Number.POSITIVE_INFINITY) - anchorRound;
    this.#rows = new LongList(ROW_PX, page.redraw);
    this.#lastExport = new LastExport(page.copier, page.redraw);
    const { multipliers } = list;
    const peaks: number[] = new Array(Math.min(BARS, multipliers.length)).fill(1);
    multipliers.forEach((multiplier, index) => {
      const bar = Math.floor((index * peaks.length) / multipliers.length);
      peaks[bar] = Math.max(peaks[bar] ?? 1, Number(multiplier));
    });
    this.#peaks = peaks.reverse();
  }

  get latestMultiplier(): string | undefined {
    return this.#list.multipliers[0];
  }

  /**
   * Lists `count` rounds again, this time with every hash. The list keeps only one hash in
   * `hashEvery`, so `first` must be a multiple of that.
   */
  #relist(first: number, count: number, options: JobOptions): Promise<RoundList> {
    const { hashes, hashEvery, multipliers } = this.#list;
    const request = {
      ...toRequest<ListRequest>(without(this.#form, ANCHOR_KEYS)),
      gameHash: hashes[first / hashEvery] ?? "",
      hashEvery: 1,
    };
    return this.#page.verifier.listRounds(
      { ...request, count: Math.min(count, multipliers.length - first) },
      options,
    );
  }

  #hash(index: number): string | undefined {
    const { hashEvery } = this.#list;
    const first = index - (index % hashEvery);
    if (!this.#stretches.has(first) && !this.#isFetching) {
      this.#isFetching = true;
      this.#relist(first, hashEvery, { workers: 0 }).then(({ hashes }) => {
        this.#stretches = new Map([...this.#stretches].slice(-2)).set(first, hashes);
        this.#isFetching = false;
        this.#page.redraw();
      });
    }
    return this.#stretches.get(first)?.[index - first];
  }

  #number(index: number): number {
    return this.#latest === undefined ? index : this.#latest - index;
  }

  async #export({ signal, onProgress }: JobOptions): Promise<void> {
    const total = this.#list.multipliers.length;
    const pieces: BlobPart[] = [
      `${this.#latest === undefined ? "rounds_back" : "round"},multiplier,game_hash\r\n`,
    ];
    for (let done = 0; done < total; done += CSV_PIECE) {
      onProgress?.({ done, total, secondsLeft: null });
      const { multipliers, hashes } = await this.#relist(done, CSV_PIECE, { signal });
      const rows = multipliers.map(
        (multiplier, index) => `${this.#number(done + index)},${multiplier},${hashes[index]}\r\n`,
      );
      pieces.push(new Blob([rows.join("")]));
    }
    await this.#lastExport.save(new File(pieces, "rounds.csv", { type: "text/csv" }));
  }

  #chart(): TemplateResult {
    const highest = Math.max(...this.#peaks);
    const decades = Math.max(1, Math.ceil(Math.log10(highest)));
    const y = (multiplier: number) => 120 - (110 * Math.log10(multiplier)) / decades;
    const width = 325 / this.#peaks.length;
    const gridLines = Array.from({ length: decades + 1 }, (_, decade) => {
      const multiplier = 10 ** decade;
      const title = multiplier.toLocaleString("en", { notation: "compact" });
      return svg`
        <path class="axis" d="M35 ${y(multiplier)}H360" />
        <text y=${y(multiplier) + 3}>${title}×</text>`;
    });
    const bars = this.#peaks.map(
      (peak, index) => `M${35 + index * width} 121V${y(peak)}h${0.8 * width}V121z`,
    );
    const count = grouped(this.#list.multipliers.length);
    return html`
      <svg class="chart" viewBox="0 0 360 126" aria-hidden="true">
        ${gridLines}
        <path class="bar" d=${bars.join("")} />
      </svg>
      ${note(this.#page.p.chain.chart(count, grouped(highest.toFixed(2))))}`;
  }

  view(job: JobSlot, game: string): TemplateResult {
    const { t, p, openBet } = this.#page;
    const { multipliers } = this.#list;
    const row = (index: number) => {
      const [gameHash, number] = [this.#hash(index), this.#number(index)];
      const isNumbered = this.#latest !== undefined;
      // An anchor proves only the rounds after it.
      const isAfterAnchor = index < this.#afterAnchor;
      const chain = isAfterAnchor ? this.#form : without(this.#form, ANCHOR_KEYS);
      const round = isNumbered ? String(number) : "";
      const [name, multiplier] = [round || p.chain.back(number), `${multipliers[index]}×`];
      return html`<button
        type="button"
        class="row round"
        @click=${() => gameHash && openBet({ ...chain, game, gameHash, round })}
      ><b>${multiplier}</b> <span>${name}</span> <span class="mono muted">${gameHash}</span></button>`;
    };
    const exportCsv = () => job.run((options) => this.#export(options));
    return html`
      ${this.#chart()}
      ${this.#rows.view(p.chain.earlier, multipliers.length, row)}
      <div class="controls">${button(p.exportCsv, exportCsv)}</div>
      ${this.#lastExport.view(t)}`;
  }
}
