/** All the bets of one revealed seed pair. */
import { html, nothing, type TemplateResult } from "lit-html";
import { bar, invalidField } from "../../../web/src/element/answer-bar.js";
import { rotateHelp } from "../../../web/src/element/bet-form.js";
import { counterpartOf } from "../../../web/src/element/examples.js";
import {
  checkbox,
  errorText,
  type FieldShape,
  fieldView,
  SEED_FIELDS,
} from "../../../web/src/element/field.js";
import { gamePicker } from "../../../web/src/element/game-picker.js";
import { onlyHashPanel } from "../../../web/src/element/layout.js";
import { pasteBox } from "../../../web/src/element/paste-box.js";
import { Paster } from "../../../web/src/element/paster.js";
import { hintList } from "../../../web/src/element/verdict.js";
import { entries, keysOfRole, PAIR_KEYS, pick, toRequest } from "../../../web/src/form.js";
import type { Check, Form, Key, Pasted, Report, ScanReport } from "../../../web/src/generated.js";
import { label } from "../../../web/src/messages/describe.js";
import { describeLuck } from "../../../web/src/messages/describe-jobs.js";
import { gamesOf, OPERATORS, type Operator, operatorOf } from "../../../web/src/operators.js";
import type { ScanRequest } from "../../../web/src/types.js";
import { button, lines, note } from "../../../web/src/views/parts.js";
import { checkPair } from "../pair.js";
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
    this.page.leave();
    this.restore(form);
    const { report, secretHash } = checkPair(this.page, this.form);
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
    const fix = (changes: Form) => this.#editByHand(changes);
    const isWrong = check === "fail" && !report.explained;
    return summaryCard(this.#toneOf(report), this.#titleOf(report), [
      hintList(t, report.hints, fix),
      isWrong ? html`<p>${t.verdicts.meanings.commitment_failed}</p>` : nothing,
      check !== "fail" && this.#planned.plan ? html`<p>${p.bets.compare}</p>` : nothing,
    ]);
  }

  #titleOf({ checks, explained }: Report): string {
    return explained ? this.page.t.verdicts.slipTitle : this.page.p.bets.pair[checks.commitment];
  }

  #toneOf({ checks, explained }: Report): Check {
    return explained ? "inconclusive" : checks.commitment;
  }

  #luckPanel(listing: Listing): unknown {
    const { t, p } = this.page;
    const run = this.#luck?.longestDrought;
    const show = () => run && this.#goTo(listing, run.from + run.length - 1);
    return html`${this.job.view(t)}${errorText(t, this.job.error)}${
      this.#luck
        ? html`<div class="panel luck">
            <div role="status">${lines(describeLuck(t, this.#luck))}</div>
            ${note([p.bets.asIfAll, " ", run ? button(p.bets.showRun, show, "quiet") : ""])}
          </div>`
        : nothing
    }`;
  }

  #goTo(listing: Listing, nonce: number): void {
    this.#rows.goTo(listing, nonce);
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
    const showFound = (nonce: number) => {
      this.#filter.forget();
      this.#goTo(this.#listing(plan), nonce);
    };
    const toTop = () => this.#rows.goTo(this.#listing(plan), Number.POSITIVE_INFINITY);
    const { assumption } = plan.game;
    const assumed = [assumption, plan.bet.risk && ("pay_table" as const)].flatMap((rule) =>
      rule ? html`<p class="basis">${t.verdicts.assumed} ${t.verdicts.assumptions[rule]}</p>` : [],
    );
    const listZero = (isListed: boolean) => this.edit({ from: isListed ? "0" : "" });
    return html`
      ${this.#luckPanel(listing)}
      <div class="panel bets">
        ${this.#finder.view(plan, showFound)}
        ${this.#filter.view(plan, this.#first, toTop)}
        ${this.#rows.view(plan, listing, this.#finder.found)}
        ${checkbox("hasZero", p.bets.hasZero, this.#first === 0, listZero)}
        ${assumed}
      </div>`;
  }

  /** The bar's words and colour, and whether the results must wait. */
  #standing(): { text: string; tone: Check; isHeld?: boolean; lacking?: Key } {
    const { t, p } = this.page;
    const { report, secretHash } = checkPair(this.page, this.form);
    const errors = [...this.#planned.errors];
    const wrong = errors.find(([, error]) => error.code !== "missing_field")?.[0];
    const lacking = errors.flatMap(([key]) => key ?? []);
    const isFailing = report?.checks.commitment === "fail";
    if (this.#paster.isPending) return { text: t.guide.unread, tone: "unchecked", isHeld: true };
    if (this.typing.key && (wrong || isFailing))
      return { text: t.guide.stillTyping, tone: "unchecked", isHeld: true };
    if (wrong) return { text: t.guide.toCorrect(this.#label(wrong)), tone: "inconclusive" };
    if (secretHash) return { text: t.guide.onlyHash.brief, tone: "unchecked" };
    const caution = !isFailing && this.page.keeper.caution(this.form);
    if (caution) return { text: caution, tone: "inconclusive" };
    if (report && (isFailing || lacking.length === 0))
      return { text: this.#titleOf(report), tone: this.#toneOf(report) };
    const isBlank = entries(this.form).every(([key, text]) => key === "game" || !text);
    const needed = t.form.stillNeeded(lacking.map((key) => this.#label(key)).join(t.form.comma));
    return { text: isBlank ? p.bets.start : needed, tone: "unchecked", lacking: lacking[0] };
  }

  #form(): TemplateResult {
    const { t, p, games, verifier, redraw } = this.page;
    const game = games.find(({ id }) => id === this.form.game);
    const context = {
      ...this.context("bets-"),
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
      this.#paster.clear();
      this.#replace(form);
    };
    const example = { game: game?.id, ...pick(game?.example ?? {}, SHARED_KEYS), ...EXAMPLE };
    return html`<form class="panel" novalidate @submit=${submitting(() => {})}>
      ${pasteBox(t, this.#paster, "bets-paste", p.bets.paste)}
      <div class="fields">
        ${SEED_FIELDS.map(draw)}${fieldView(context, { name: "count", kind: "whole" }, count)}
      </div>
      ${rotateHelp(t)}
      ${picker}
      <div class="fields">${sharedFields(this.page, game, this.form).map(draw)}</div>
      ${note(p.bets.forAll)}
      <div class="controls">
        ${button(t.form.example, () => start(example))}
        ${button(t.form.clear, () => start({ game: game?.id }), "quiet")}
      </div>
    </form>`;
  }

  view(): TemplateResult {
    const { t, keeper } = this.page;
    const { text, tone, isHeld, lacking } = this.#standing();
    const { report, secretHash } = checkPair(this.page, this.form);
    const { plan } = this.#planned;
    const target = () => {
      const place = this.#paster.isPending
        ? "#bets-paste"
        : lacking
          ? `#bets-${lacking}`
          : ".result";
      const element = document.querySelector(place);
      return invalidField(document) ?? element?.closest(".field") ?? element;
    };
    const results = [
      secretHash ? onlyHashPanel(t) : nothing,
      report ? this.#pairCard(report) : nothing,
      keeper.view(this.form, (serverSeedHash) => this.#editByHand({ serverSeedHash })),
      plan ? this.#bets(plan) : nothing,
    ];
    return html`${bar(text, tone, this.typing, target)}
      <div class="columns">
        ${this.#form()}
        <div class="result stack" tabindex="-1">${isHeld ? nothing : results}</div>
      </div>`;
  }
}
