/** The list of a pair's bets, and the editor that gives one row a game of its own. */
import { html, nothing, type TemplateResult } from "lit-html";
import { type Evaluation, evaluate } from "../../../web/src/element/evaluate.js";
import { fieldView, gameField, inputValue } from "../../../web/src/element/field.js";
import { Typing } from "../../../web/src/element/typing.js";
import { PAIR_KEYS, pick } from "../../../web/src/form.js";
import type { Form, Key, LocatedResult } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { briefOf } from "../../../web/src/pictures/index.js";
import { digitsIn, reveal } from "../../../web/src/text.js";
import { thumbnail } from "../../../web/src/views/inline.js";
import { button, SIGNS } from "../../../web/src/views/parts.js";
import { LongList } from "../long-list.js";
import { type Page, valuesOf } from "../tool.js";
import { type Plan, sharedFields } from "./plan.js";

const ROW_PX = 60;
/** Enough for the rows in the DOM, several times over. */
const MAX_REMEMBERED = 200;

/** The nonces to list, newest first. */
export interface Listing {
  count: number;
  nonceAt(index: number): number;
}

export class Rows {
  #page: Page;
  #list: LongList;
  #typing: Typing;
  /** The game and settings of the rows that have their own. */
  #own = new Map<number, Form>();
  #editing?: number;
  #drawn = new Map<string, Evaluation & { picture?: unknown }>();

  constructor(page: Page) {
    this.#page = page;
    this.#list = new LongList(ROW_PX, page.redraw);
    this.#typing = new Typing(page.redraw);
  }

  /** Goes to this bet, or to the nearest earlier one that is listed. */
  goTo({ count, nonceAt }: Listing, nonce: number): void {
    let [low, high] = [0, count - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (nonceAt(middle) > nonce) low = middle + 1;
      else high = middle;
    }
    this.#list.goTo(low);
  }

  #betAt({ bet }: Plan, nonce: number): Form {
    const own = this.#own.get(nonce);
    if (!own) return { ...bet, nonce: String(nonce) };
    const game = this.#page.games.find(({ id }) => id === own.game);
    const settings = valuesOf(own, sharedFields(this.#page, game, own));
    return { ...pick(bet, PAIR_KEYS), ...settings, game: own.game, nonce: String(nonce) };
  }

  #evaluate(bet: Form) {
    const { t, verifier, games } = this.#page;
    const key = t.tag + JSON.stringify(bet);
    const known = this.#drawn.get(key);
    if (known) return known;
    if (this.#drawn.size > MAX_REMEMBERED) this.#drawn.clear();
    const game = games.find(({ id }) => id === bet.game);
    const evaluation = evaluate(verifier, game, bet, {});
    const drawn = { ...evaluation, picture: evaluation.report && thumbnail(t, evaluation.report) };
    this.#drawn.set(key, drawn);
    return drawn;
  }

  #row(plan: Plan, nonce: number, pasted: LocatedResult | undefined): TemplateResult {
    const { t, p, openBet, redraw } = this.#page;
    const bet = this.#betAt(plan, nonce);
    const { report, picture, errors } = this.#evaluate(bet);
    const lacking = [...errors.keys()].map((key) => label(t, key ?? "game")).join(t.form.comma);
    const result = report ? briefOf(t, report) : t.form.stillNeeded(lacking);
    const outcome = report?.payout?.outcome;
    const badge = outcome === "won" || outcome === "lost" ? t.payout.outcomes[outcome] : "";
    const seen = this.#own.has(nonce) ? undefined : pasted;
    const tone = seen?.agrees ? "pass" : "inconclusive";
    const mark = seen && (seen.agrees ? SIGNS.pass : `≠ ${reveal(seen.shown)}`);
    const startEditing = () => {
      this.#editing = nonce;
      redraw();
      document.getElementById("row-game")?.focus();
    };
    return html`
      <button
        type="button"
        class="row"
        data-nonce=${nonce}
        @click=${() => openBet({ ...bet, claimed: seen?.shown })}
      >
        ${picture}
        <span class="what"><small>#${nonce} ${report?.gameName}</small><b>${result}</b></span>
        ${mark ? html`<span class="badge seen ${tone}">${mark}</span>` : nothing}
        ${badge ? html`<span class="badge ${outcome}">${badge}</span>` : nothing}
      </button>
      <button type="button" class="quiet" aria-label=${p.bets.change(nonce)} @click=${startEditing}>
        ✎
      </button>`;
  }

  #editor(plan: Plan, nonce: number): TemplateResult {
    const { t, p, games, redraw } = this.#page;
    const form = this.#own.get(nonce) ?? plan.bet;
    const { errors } = this.#evaluate(this.#betAt(plan, nonce));
    const edit = (changes: Form) => {
      this.#own.set(nonce, changes.game ? changes : { ...form, ...changes });
      redraw();
    };
    const errorAt = ({ name }: { name: Key }) =>
      this.#typing.key || !form[name] ? undefined : errors.get(name);
    const context = { t, form, edit, errorAt, typing: this.#typing, prefix: "row-" };
    const close = (isReset: boolean) => {
      if (isReset) this.#own.delete(nonce);
      this.#editing = undefined;
      redraw();
      document.querySelector<HTMLElement>(`[data-nonce="${nonce}"]`)?.focus();
    };
    const game = games.find(({ id }) => id === form.game);
    const seeded = games.filter(
      ({ chained, operator }) => !chained && operator === plan.game.operator,
    );
    return html`<div class="row-editor" role="group" aria-label=${p.bets.change(nonce)}>
      <h3>${p.bets.change(nonce)}</h3>
      <div class="fields">
        ${gameField(context, seeded)}
        ${sharedFields(this.#page, game, form).map((field) => fieldView(context, field, { help: "" }))}
      </div>
      <div class="controls">
        ${button(t.guide.marking.done, () => close(false), "primary")}
        ${button(p.bets.reset, () => close(true))}
      </div>
    </div>`;
  }

  view(plan: Plan, listing: Listing, pasted: Map<number, LocatedResult>): TemplateResult {
    const { p } = this.#page;
    const row = (index: number) => {
      const nonce = listing.nonceAt(index);
      return this.#row(plan, nonce, pasted.get(nonce));
    };
    const onNumber = (event: Event) => {
      const text = inputValue(event);
      this.goTo(listing, text ? digitsIn(text) : Number.POSITIVE_INFINITY);
    };
    return html`
      <div class="list-head">
        <h2>${p.bets.list}</h2>
        <label class="field">
          <span>${p.bets.goTo}</span>
          <input inputmode="numeric" autocomplete="off" @input=${onNumber} />
        </label>
      </div>
      ${this.#editing === undefined ? nothing : this.#editor(plan, this.#editing)}
      ${this.#list.view(p.bets.list, listing.count, row)}`;
  }
}
