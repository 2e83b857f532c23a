/** All the bets of one revealed seed pair. */
import { html, nothing, type TemplateResult } from "lit-html";
import { onlyHashPanel, whereToFind } from "../../../web/src/element/bet-form.js";
import { counterpartOf } from "../../../web/src/element/examples.js";
import {
  checkbox,
  errorText,
  type FieldShape,
  fieldView,
  SEED_FIELDS,
} from "../../../web/src/element/field.js";
import { gamePicker } from "../../../web/src/element/game-picker.js";
import { hintList } from "../../../web/src/element/hints.js";
import { checkPair } from "../../../web/src/element/pair.js";
import { pasteBox } from "../../../web/src/element/paste-box.js";
import { Paster } from "../../../web/src/element/paster.js";

import { keysOfRole, PAIR_KEYS, pick, toRequest } from "../../../web/src/form.js";
import type { Check, Form, Key, Pasted, Report, ScanReport } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { describeLuck } from "../../../web/src/messages/describe-jobs.js";
import { gamesOf, OPERATORS, type Operator, operatorOf } from "../../../web/src/operators.js";
import type { ScanRequest } from "../../../web/src/types.js";
import { button, lines, note } from "../../../web/src/views/parts.js";

import { submitting, summaryCard, Tool } from "../tool.js";
import { Filter } from "./filter.js";
import { Finder } from "./finder.js";
import { type Plan, planOf, sharedFields } from "./plan.js";
import { type Listing, Rows } from "./rows.js";

/** What this tab takes of a bet. */
const SHARED_KEYS: readonly Key[] = [
  ...PAIR_KEYS,
  ...keysOfRole("setting"),
  "risk",
  "direction",
  "target",
];
const EXAMPLE: Form = { count: "5000", direction: "above", target: "50.5" };

export class BetsTool extends Tool {
  protected override form: Form = { game: this.page.games[0]?.id };
  #planned = planOf(this.page, this.form);
  #operator = operatorOf(this.form.game);
  #rows = new Rows(this.page);
  #finder = new Finder(this.page);
  #filter = new Filter(this.page);
  /** A scan whose matches are the bets that win. */
  #luck?: ScanReport;
  #isPickerOpen = false;
  #paster = new Paster(this.page.verifier, {
    current: () => pick(this.form, SHARED_KEYS),
    operator: () => operatorOf(this.form.game),
    keys: () => [...PAIR_KEYS, "nonce"],
    beforeFill: this.page.leave,
    fill: (form, read) => this.#fillFromPaste(form, read),
    changed: this.page.redraw,
  });

  override enter(): void {
    if (!this.form.serverSeed && !this.form.serverSeedHash) this.take(this.page.currentBet());
  }

  /** Starts from one bet. Its number is the least that the count can be. */
  take(bet: Form, count?: number | null): void {
    if (!bet.serverSeed || bet.gameHash) return;
    const isSamePair = PAIR_KEYS.every((key) => bet[key] === this.form[key]);
    const known = count ?? (isSamePair ? this.form.count : undefined) ?? (Number(bet.nonce) || "");
    this.restore({ game: bet.game, ...pick(bet, SHARED_KEYS), count: String(known) });
  }

  protected forget(changes: Form): void {
    const isOtherCasino = operatorOf(this.form.game) !== this.#operator;
    if (isOtherCasino || PAIR_KEYS.some((key) => key in changes)) this.#rows = new Rows(this.page);
    this.#operator = operatorOf(this.form.game);
    this.#planned = planOf(this.page, this.form);
    this.#finder.forget();
    this.#filter.forget();
    this.#luck = undefined;
    this.#findLuck();
  }

  #editByHand(changes: Form): void {
    this.#paster.outdate();
    this.edit(changes);
  }

  #replace(form: Form): void {
    this.restore(form);
    const { report, secretHash } = checkPair(this.page.verifier, this.form);
    if (this.#planned.plan || report?.shownChecks.isMoot || secretHash) this.page.showResult();
  }

  #fillFromPaste(form: Form, read: Pasted): void {
    const isSeeded = this.page.games.some(({ id, chained }) => id === form.game && !chained);
    const isSamePair = !this.#paster.isOtherBet;
    const count = read.betsMade ?? ((isSamePair && this.form.count) || form.nonce || "");
    const shared = pick(form, SHARED_KEYS);
    if (shared.serverSeed === shared.serverSeedHash) shared.serverSeed = "";
    this.page.keeper.notice(form, read.nextHash);
    this.#replace({ game: isSeeded ? form.game : this.form.game, ...shared, count: String(count) });
  }

  /** Whether a casino's first bet is number 0 or 1 is not certain, so 0 is listed on request. */
  get #first(): number {
    return this.form.from === "0" || this.#finder.found.has(0) ? 0 : 1;
  }

  async #findLuck(): Promise<void> {
    const { plan } = this.#planned;
    if (!plan?.bet.target) return;
    const request = { ...toRequest<ScanRequest>(plan.bet), from: this.#first, to: plan.count };
    const luck = await this.job.run((options) => this.page.verifier.scan(request, options));
    if (plan === this.#planned.plan) this.#luck = luck;
    this.page.redraw();
  }

  #label(key: Key): string {
    return key === "count" ? this.page.p.bets.count : label(this.page.t, key);
  }

  #pairCard(report: Report): TemplateResult {
    const { t, p } = this.page;
    const check = report.checks.commitment;
    const fix = (changes: Form) => () => {
      this.page.leave();
      this.#editByHand(changes);
    };
    const isWrong = check === "fail" && !report.explained;
    return summaryCard(this.#toneOf(report), this.#titleOf(report), [
      hintList(t, report.hints, fix),
      isWrong ? html`<p>${t.verdicts.meanings.commitment_failed}</p>` : nothing,
      check === "fail"
        ? nothing
        : this.#planned.plan
          ? html`<p>${p.bets.compare}</p>`
          : this.#stillNeeded(),
    ]);
  }

  #titleOf({ checks, explained }: Report): string {
    return explained ? this.page.t.verdicts.slipTitle : this.page.p.bets.pair[checks.commitment];
  }

  #toneOf({ checks, explained }: Report): Check {
    return explained ? "inconclusive" : checks.commitment;
  }

  #luckPanel(plan: Plan): unknown {
    const { t, p } = this.page;
    const run = this.#luck?.longestDrought;
    const show = () => run && this.#goTo(plan, run.from + run.length - 1);
    return html`${this.job.view(t)}${errorText(t, this.job.error)}${
      this.#luck
        ? html`<div class="panel luck">
            <div role="status">${lines(describeLuck(t, this.#luck))}</div>
            ${note([p.bets.asIfAll, " ", run ? button(p.bets.showRun, show, "quiet") : ""])}
          </div>`
        : nothing
    }`;
  }

  /** A filter could hide the bet, so it is taken off. */
  #goTo(plan: Plan, nonce: number): void {
    this.#filter.forget();
    this.#rows.goTo(this.#listing(plan), nonce);
    document.querySelector(".scroller")?.scrollIntoView({ block: "nearest" });
  }

  #listing(plan: Plan): Listing {
    const all = {
      count: plan.count - this.#first + 1,
      nonceAt: (index: number) => plan.count - index,
    };
    return this.#filter.listing(plan, this.#first) ?? all;
  }

  #bets(plan: Plan): TemplateResult {
    const { t, p } = this.page;
    const listing = this.#listing(plan);
    const showFound = (nonce: number) => this.#goTo(plan, nonce);
    const toTop = () => this.#rows.goTo(this.#listing(plan), Number.POSITIVE_INFINITY);
    const { assumption } = plan.game;
    const assumed = [assumption, plan.bet.risk && ("pay_table" as const)].flatMap((rule) =>
      rule ? html`<p class="basis">${t.verdicts.assumed} ${t.verdicts.assumptions[rule]}</p>` : [],
    );
    const listZero = (isListed: boolean) => this.edit({ from: isListed ? "0" : "" });
    return html`
      ${this.#luckPanel(plan)}
      <div class="panel bets">
        ${this.#finder.view(plan, showFound)}
        ${this.#filter.view(plan, this.#first, toTop)}
        ${this.#filter.reminder(plan, this.#first)}
        ${this.#rows.view(plan, listing, this.#finder.found)}
        ${checkbox("hasZero", p.bets.hasZero, this.#first === 0, listZero)}
        ${assumed}
      </div>`;
  }

  /** Whether the results must wait for a paste, or for a value that is half typed. */
  get #isHeld(): boolean {
    const { report } = checkPair(this.page.verifier, this.form);
    const isWrong = [...this.#planned.errors.values()].some(({ code }) => code !== "missing_field");
    const differs = isWrong || report?.checks.commitment === "fail";
    return this.#paster.isPending || (this.typing.key !== undefined && differs);
  }

  #stillNeeded(): unknown {
    const { t } = this.page;
    const lacking = [...this.#planned.errors].flatMap(([key, { code }]) =>
      key && code === "missing_field" ? this.#label(key) : [],
    );
    return lacking.length > 0
      ? html`<p>${t.form.stillNeeded(lacking.join(t.form.comma))}</p>`
      : nothing;
  }

  #form(): TemplateResult {
    const { t, p, games, verifier, redraw } = this.page;
    const game = games.find(({ id }) => id === this.form.game);
    const context = {
      ...this.context("bets-"),
      paster: this.#paster,
      edit: (changes: Form) => this.#editByHand(changes),
      errorAt: ({ name }: FieldShape) =>
        this.typing.key || !this.form[name] ? undefined : this.#planned.errors.get(name),
    };
    const draw = (field: FieldShape) =>
      fieldView(context, field, field.name === "target" ? { help: p.bets.targetHelp } : {});
    const count = { label: p.bets.count, help: p.bets.countHelp };
    const choose = (id?: string) =>
      this.restore({ game: id, ...pick(this.form, [...PAIR_KEYS, "count", "from"]) });
    const switchTo = (operator: Operator) => {
      const counterpart = counterpartOf(verifier, game?.id, operator);
      if (counterpart) this.edit({ game: counterpart.id });
      else choose(gamesOf(verifier, operator)[0]?.id);
    };
    const picker = gamePicker(t, {
      id: "bets-game",
      verifier,
      operators: OPERATORS,
      games: gamesOf(verifier, operatorOf(game?.id)).filter(({ chained }) => !chained),
      operator: operatorOf(game?.id),
      switchTo,
      chosen: game,
      isOpen: this.#isPickerOpen,
      setOpen: (isOpen) => {
        this.#isPickerOpen = isOpen;
        redraw();
      },
      choose: ({ id }) => choose(id),
    });
    const start = (form: Form) => {
      this.page.leave();
      this.#paster.clear();
      this.#replace(form);
    };
    const example = { game: game?.id, ...pick(game?.example ?? {}, SHARED_KEYS), ...EXAMPLE };
    return html`<form class="panel" novalidate @submit=${submitting(this.page.showResult)}>
      ${pasteBox(t, this.#paster, "bets-paste", p.bets.paste)}
      <div class="fields">
        ${SEED_FIELDS.map(draw)}${fieldView(context, { name: "count", kind: "whole" }, count)}
      </div>
      ${picker}
      <div class="fields">${sharedFields(this.page, game, this.form).map(draw)}</div>
      ${note(p.bets.forAll)}
      <div class="controls">
        <button class="primary">${p.bets.run}</button>
        ${button(t.form.example, () => start(example), "quiet")}
        ${button(t.form.clear, () => start({ game: game?.id }), "quiet")}
      </div>
    </form>`;
  }

  view(): TemplateResult {
    const { t, keeper } = this.page;

    const { report, secretHash } = checkPair(this.page.verifier, this.form);
    const { plan } = this.#planned;
    const results = [
      secretHash ? onlyHashPanel(t) : nothing,
      keeper.view(this.form, (serverSeedHash) => this.#editByHand({ serverSeedHash })),
      report ? this.#pairCard(report) : nothing,
      report || secretHash ? nothing : whereToFind(t),
      plan ? this.#bets(plan) : nothing,
    ];
    return html`<div class="columns">
        ${this.#form()}
        <div class="result stack" tabindex="-1">${this.#isHeld ? nothing : results}</div>
      </div>`;
  }
}
