/** Walking a chain, listing its rounds, and finding its formula. */
import { html, nothing, type TemplateResult } from "lit-html";
import { checkbox, type FieldShape, fieldView } from "../../../web/src/element/field.js";
import { attempt, verifierError } from "../../../web/src/errors.js";
import { entries, pick, toRequest, without } from "../../../web/src/form.js";
import { type Form, type Key, PATHS, type WalkReport } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { describeFit, describeLink } from "../../../web/src/messages/describe-jobs.js";
import { grouped } from "../../../web/src/text.js";
import type { FitRequest, ListRequest, WalkRequest } from "../../../web/src/types.js";
import { button, group, lines, note } from "../../../web/src/views/parts.js";
import { submitting, summaryCard, Tool } from "../tool.js";
import { Rounds } from "./rounds.js";

const WALK_KEYS: readonly Key[] = [
  "chain",
  "gameHash",
  "round",
  "anchorHash",
  "anchorRound",
  "maxSteps",
];
const RULE_KEYS: readonly Key[] = ["chain", "blockHash", "formula", "edge"];
/** What holds for one chain, and would fail an honest round of another. */
const OF_ONE_CHAIN: readonly Key[] = ["anchorHash", "anchorRound", "blockHash", "formula", "edge"];
const OWN_FIELDS: FieldShape[] = [
  { name: "maxSteps", kind: "whole" },
  { name: "count", kind: "whole" },
  { name: "multipliers", kind: "list" },
];

const basis = (text: string) => html`<p class="basis">${text}</p>`;

export class ChainTool extends Tool {
  protected override form: Form = { chain: this.page.verifier.chains()[0]?.id, count: "1000" };
  #isFull = false;
  #walk?: WalkReport;
  /** Whether a walk was asked for on a chain of which no hash is known. */
  #lacksAnchor = false;
  #rounds?: Rounds;
  #listing = this.newJob();

  get #game() {
    const id =
      this.page.verifier.chains().find((chain) => chain.id === this.form.chain)?.game ?? "crash";
    return this.page.games.find((game) => game.id === id);
  }

  override get gameId(): string | undefined {
    return this.#game?.id;
  }

  override enter(): void {
    const bet = this.page.currentBet();
    const chain = this.page.verifier.chains().find(({ game }) => game === bet.game)?.id;
    if (!this.form.gameHash && bet.gameHash && chain)
      this.restore({ chain, count: this.form.count, ...pick(bet, [...WALK_KEYS, ...RULE_KEYS]) });
  }

  protected forget(changes: Form): void {
    const keys = entries(changes).map(([key]) => key);
    if (keys.some((key) => WALK_KEYS.includes(key)))
      [this.#walk, this.#lacksAnchor] = [undefined, false];
    if (keys.every((key) => key === "multipliers")) return;
    this.#listing.cancel();
    this.#rounds = undefined;
  }

  async #runWalk(): Promise<void> {
    const request = { ...toRequest<WalkRequest>(pick(this.form, WALK_KEYS)), full: this.#isFull };
    this.#walk = this.#rounds = undefined;
    const { chain, anchorHash, anchorRound, gameHash } = this.form;
    const known = this.page.verifier.chains().find(({ id }) => id === chain);
    this.#lacksAnchor = Boolean(gameHash && known && !known.terminatingHash && !anchorHash);
    if (this.#lacksAnchor) {
      await this.#runList();
      this.#lacksAnchor = this.#rounds !== undefined;
      return this.page.showResult();
    }
    const walk = await this.job.run(async (options) => {
      // Taking an earlier round's hash for the final one would misnumber every round.
      if (gameHash && anchorHash && !anchorRound)
        throw verifierError({ code: "missing_field", field: PATHS.anchorRound });
      return this.page.verifier.walkChain(request, options);
    });
    if (!walk) return;
    this.#walk = walk;
    this.page.showResult();
    if (walk.linked && (this.form.chain !== "custom" || this.form.blockHash)) await this.#runList();
  }

  async #runList(): Promise<void> {
    // Only a proved round number is put beside a multiplier.
    const latest = this.#walk?.linked ? (this.#walk.round ?? undefined) : undefined;
    const roundKeys: Key[] = this.form.gameHash ? ["gameHash"] : ["anchorHash", "anchorRound"];
    const request = {
      ...toRequest<ListRequest>(pick(this.form, [...RULE_KEYS, ...roundKeys, "count"])),
      round: this.form.gameHash ? latest : this.form.round,
    };
    this.#rounds = undefined;
    const list = await this.#listing.run((options) =>
      this.page.verifier.listRounds(request, options),
    );
    const chain = pick(this.form, [...RULE_KEYS, "anchorHash", "anchorRound"]);
    if (list) this.#rounds = new Rounds(this.page, chain, list, latest);
    this.page.redraw();
  }

  #editByHand(changes: Form): void {
    const isOtherChain =
      changes.chain && changes.chain !== "custom" && this.form.chain !== changes.chain;
    if (!isOtherChain) this.edit(changes);
    else {
      this.page.leave();
      this.restore({ ...without(this.form, OF_ONE_CHAIN), ...changes });
    }
  }

  /** The round's own multiplier, which is what a player has come for. */
  #multiplier(): unknown {
    const multiplier = this.#rounds?.latestMultiplier;
    return multiplier ? html`<p class="round-multiplier">${grouped(multiplier)}×</p>` : nothing;
  }

  #walkCard(walk: WalkReport): TemplateResult {
    const { t } = this.page;
    const { title, text } = describeLink(t, walk, Boolean(this.form.anchorHash));
    const caveat = this.form.anchorHash ? t.verdicts.missing.trust_anchor : t.verdicts.derived;
    return summaryCard(walk.tone, title, [
      html`<p data-linked=${walk.linked}>${text}</p>`,
      walk.linked ? basis(caveat) : nothing,
    ]);
  }

  #anchorCard(): unknown {
    const { t, p } = this.page;
    const explanation = html`<p>${t.verdicts.missing.anchor}</p>`;
    return this.#lacksAnchor ? summaryCard("unchecked", p.chain.noAnchor, explanation) : nothing;
  }

  #fillExample(): void {
    const { verifier, games } = this.page;
    const game = games.find(
      ({ chained, operator }) => chained && operator === this.#game?.operator,
    );
    this.page.leave();
    this.restore({
      chain: verifier.chains().find((chain) => chain.game === game?.id)?.id,
      count: this.form.count,
      ...pick(game?.example ?? {}, WALK_KEYS),
    });
  }

  view(): TemplateResult {
    const { t, p, verifier } = this.page;
    const game = this.#game;
    const fitRequest = toRequest<FitRequest>(
      pick(this.form, ["chain", "gameHash", "blockHash", "multipliers"]),
    );
    const fit = this.form.multipliers?.trim() ? attempt(() => verifier.fitFormula(fitRequest)) : {};
    const error = this.job.error ?? this.#listing.error ?? fit.error;
    const context = {
      ...this.context("chain-", error),
      edit: (changes: Form) => this.#editByHand(changes),
    };
    const choices = [...verifier.chains().map(({ id }) => id), "custom"];
    const ofGame = (game?.fields ?? []).map((field) =>
      field.name === "chain" ? { ...field, choices } : field,
    );
    const all: FieldShape[] = [...ofGame, ...OWN_FIELDS];
    const defaults: Form = { chain: this.form.chain, edge: game?.edge ?? undefined };
    const draw = (field: FieldShape) =>
      fieldView(
        context,
        { ...field, default: defaults[field.name] ?? field.default },
        field.name === "chain" ? { label: p.chain.site } : {},
      );
    const fields = (...names: Key[]) => {
      const named = names.flatMap((name) => all.filter((field) => field.name === name));
      return html`<div class="fields">${named.map(draw)}</div>`;
    };
    const setFull = (isFull: boolean) => {
      this.#isFull = isFull;
    };
    const isOwn =
      !verifier.chains().find(({ id }) => id === this.form.chain)?.terminatingHash ||
      this.form.anchorHash ||
      this.form.blockHash ||
      this.form.maxSteps;
    const assumedRule =
      game?.assumption && `${t.verdicts.assumed} ${t.verdicts.assumptions[game.assumption]}`;
    return html`<div class="columns">
      <form class="panel" novalidate @submit=${submitting(() => this.#runWalk())}>
        <h2>${p.chain.title}</h2>
        ${note(p.chain.start)}
        ${fields("gameHash", "round", "chain")}
        <details class="group" ?open=${Boolean(isOwn)}>
          <summary>${t.form.chainGroup}</summary>
          ${fields("anchorHash", "anchorRound", "maxSteps", "blockHash", "formula", "edge")}
          ${checkbox("full", label(t, "full"), this.#isFull, setFull)}
        </details>
        ${this.generalError(error)}${this.job.view(t, t.form.job.walking)}
        <div class="controls">
          <button class="primary">${t.form.job.walk}</button>
          ${button(t.form.example, () => this.#fillExample(), "quiet")}
        </div>
      </form>
      <div class="result stack">
        <div role="status">${this.#multiplier()}${this.#walk ? this.#walkCard(this.#walk) : this.#anchorCard()}</div>
        <form class="panel" novalidate @submit=${submitting(() => this.#runList())}>
          <h2>${p.chain.earlier}</h2>
          ${fields("count")}
          <div class="controls"><button>${p.chain.list}</button></div>
          ${this.#listing.view(t)}${this.#rounds?.view(this.#listing, game?.id ?? "")}
          ${this.#rounds && !this.#walk?.linked ? basis(p.chain.unproved) : nothing}
          ${this.#rounds && assumedRule ? basis(assumedRule) : nothing}
        </form>
        ${group(p.chain.fit, Boolean(this.form.multipliers), [
          fields("multipliers"),
          html`<div role="status">${fit.value ? lines(describeFit(t, fit.value)) : nothing}</div>`,
        ])}
      </div>
    </div>`;
  }
}
