/** One element's form: its fields, the user's changes to them, and the report that follows. */
import {
  attempt,
  type ErrorDetails,
  isOnlyEmpty,
  needsLaterHash,
  verifierError,
} from "../errors.js";
import { entries, keyOfPath, keysOfRole, pick, without } from "../form.js";
import type { Form, GameInfo, Key, Pasted } from "../generated.js";
import { type Draft, type InternalVerifier, type PageHooks, SPLIT_LISTS } from "../internal.js";
import { DEFAULT_OPERATOR, gamesOf, type Operator, operatorOf } from "../operators.js";
import type { BetRequest, Verifier } from "../types.js";
import type { Pointing } from "../views/view.js";
import { Copier } from "./copy.js";
import { type Evaluation, evaluate, fieldsOf } from "./evaluate.js";
import { counterpartOf } from "./examples.js";
import { JobSlot } from "./job.js";
import { Offer } from "./offer.js";
import { Paster } from "./paster.js";
import { Typing } from "./typing.js";

/** The fields that keep their values when the game changes. */
const SEED_KEYS: readonly Key[] = [
  "serverSeed",
  "serverSeedHash",
  "clientSeed",
  "nonce",
  "gameHash",
  "round",
];
/** The fields that define a chain. Changing one clears the user's "trust this anchor" tick. */
const CHAIN_KEYS: readonly Key[] = ["game", "chain", "anchorHash", "anchorRound", "blockHash"];
/** Changing one of these draws another board. */
const BOARD_KEYS: readonly Key[] = [
  ...keysOfRole("game", "setting"),
  "serverSeed",
  "clientSeed",
  "nonce",
  "gameHash",
];
/** Changing one of these makes another picture, which the user has not yet confirmed. */
const PICTURE_KEYS: readonly Key[] = [...BOARD_KEYS, ...keysOfRole("play")];
/** The fields that the next bet on the same seeds is likely to share. */
const NEXT_BET_KEYS: readonly Key[] = [
  ...keysOfRole("game", "seed", "chain", "setting"),
  "risk",
  "direction",
  "target",
  "edge",
];
const RECORD_KEYS = keysOfRole("record");
const LABEL_KEYS = keysOfRole("label");
const DEFAULT_GAME = "dice";

/** The state of the display, such as open panels. It never affects the report. */
export interface Display extends Pointing {
  /** Whether the user is at work in the form, which then stays open though it is complete. */
  isEditing?: boolean;
  /** Whether the hash is being entered beside the answer. */
  isAskingHash?: boolean;
  /** Whether the user has said that the picture is not what they saw. */
  isMarking?: boolean;
  draw?: number;
  isWorkingOpen?: boolean;
  isPickerOpen?: boolean;
}

/** An error in the link or request that filled the form. While it is set, there is no verdict. */
interface Fault {
  error: ErrorDetails;
  link?: string;
}

export class Session {
  readonly verifier: Verifier;
  readonly offer: Offer;
  readonly walk: JobSlot;
  readonly typing: Typing;
  readonly paster: Paster;
  readonly copier: Copier;
  hooks: PageHooks = {};
  form: Form = { game: DEFAULT_GAME };
  display: Display = {};
  isTrusted = false;
  isGameLocked = false;
  /** Whether anyone has named the game. Until then the form only shows the default. */
  isGameChosen = false;
  /** Goes up with each change of the inputs or the report. */
  revision = 0;
  /** The fields that the user has set. Only these show an error when left empty. */
  touched = new Set<Key>();
  fault?: Fault;
  #lastOperator = DEFAULT_OPERATOR;
  #evaluation?: Evaluation;
  /** Cleared once these inputs have had their walk, so that a cancelled one stays cancelled. */
  #isWalkDue = true;
  /** The hash that a later anchor gave for the round's number. It holds until either changes. */
  #foundHash?: string;
  #shouldShowAnswer = false;
  #changed: () => void;

  constructor(verifier: Verifier, changed: () => void) {
    this.verifier = verifier;
    this.offer = new Offer(verifier);
    this.#changed = changed;
    this.walk = new JobSlot(changed);
    this.typing = new Typing(changed);
    this.copier = new Copier(changed);
    this.paster = new Paster(verifier, {
      current: () => (this.isGameChosen ? this.form : without(this.form, ["game"])),
      operator: () => this.operator,
      keys: () => (this.game?.fields ?? this.games[0]?.fields ?? []).map(({ name }) => name),
      refusalOf: (game) => this.refusalOf(game),
      beforeFill: () => this.hooks.beforeReplace?.(),
      fill: (form, read) => this.#fillFromPaste(form, read),
      changed,
    });
  }

  /** The operator of the game, or of the last game while the form has none. */
  get operator(): Operator {
    return this.offer.has(this.#lastOperator) ? this.#lastOperator : this.offer.first;
  }

  /** The casinos to switch between. With the game locked, they are those that have it. */
  get operators(): Operator[] {
    const hasGame = (operator: Operator) => this.#counterpartAt(operator) !== undefined;
    return this.offer.operators.filter((operator) => !this.isGameLocked || hasGame(operator));
  }

  get games(): GameInfo[] {
    return this.offer.games(this.operator);
  }

  get game(): GameInfo | undefined {
    return this.games.find((game) => game.id === this.form.game);
  }

  get isBlank(): boolean {
    return entries(this.form).every(([key, text]) => key === "game" || !text);
  }

  get evaluation(): Evaluation {
    if (this.#evaluation) return this.#evaluation;
    const evaluation = evaluate(
      this.verifier,
      this.game,
      this.#fieldsOfGame(),
      this.#trustOption(),
    );
    const fault = this.offer.refusalOf(this.form.game) ?? this.fault?.error;
    if (fault) {
      evaluation.errors.set(keyOfPath(fault.field), fault);
      evaluation.report = evaluation.drawable = undefined;
    }
    this.#evaluation = evaluation;
    return evaluation;
  }

  /** Why there is no report. A wrong value comes before an empty field, and a blank form is no fault. */
  get badInput(): ErrorDetails | undefined {
    const errors = [...this.evaluation.errors.values()];
    const wrong = errors.find((error) => !isOnlyEmpty(error));
    return wrong ?? (this.isBlank ? undefined : errors[0]);
  }

  request(): BetRequest {
    return this.verifier.toRequest(this.#fieldsOfGame());
  }

  link(): string {
    if (this.fault?.link !== undefined) return this.fault.link;
    return attempt(() => this.verifier.toLink(this.request())).value ?? "";
  }

  lists(key: Key): string[][] {
    return (this.verifier as InternalVerifier)[SPLIT_LISTS](this.form[key] ?? "");
  }

  /** Starts the chain walk that the report lacks, once for each state of the inputs. */
  walkIfDue(): void {
    const { report, errors } = this.evaluation;
    const canFindHash = needsLaterHash(errors.get("gameHash")) && this.form.anchorHash;
    if (this.#isWalkDue && (canFindHash || report?.missing.includes("walk"))) this.startWalk();
    this.#isWalkDue = false;
  }

  async startWalk(): Promise<void> {
    const { revision } = this;
    const report = await this.walk.run((options) =>
      this.verifier.verifyRound({ ...this.request(), ...this.#trustOption() }, options),
    );
    if (!report || revision !== this.revision) return;
    if (!this.form.gameHash) this.#foundHash = report.inputs.gameHash;
    this.#evaluation = { report, drawable: report, errors: new Map() };
    this.revision++;
    this.#changed();
  }

  /** Stops the chain walk of a removed element. It is due again when the element returns. */
  suspend(): void {
    if (this.walk.isRunning) this.#invalidate();
  }

  /** A change that the user makes. */
  edit(changes: Form): void {
    const keys = entries(changes).map(([key]) => key);
    for (const key of keys) this.touched.add(key);
    this.paster.outdate();
    // Once anything is retyped, the bet is no longer the casino's own record.
    const isRetyped = keys.some((key) => !LABEL_KEYS.includes(key));
    const form = isRetyped ? without(this.form, RECORD_KEYS) : this.form;
    const isOtherBet = ["nonce", "round"].some((key) => key in changes && this.form[key as Key]);
    const labels = Object.fromEntries(isOtherBet ? LABEL_KEYS.map((key) => [key, ""]) : []);

    const confirmed = this.#confirmedClaim();
    const isChanged = (key: Key) => key in changes && changes[key] !== form[key];
    const isNewPicture = PICTURE_KEYS.some(isChanged);
    if (BOARD_KEYS.some(isChanged)) this.setDisplay({ page: undefined, selected: undefined });
    this.#setForm({ ...form, ...labels, ...changes });
    if (confirmed && !("claimed" in changes)) this.#keepIfStillTrue(isNewPicture ? {} : confirmed);
  }

  /** Makes the correction that a hint offers. */
  correct(fix: Form): void {
    this.hooks.beforeReplace?.();
    this.edit(fix);
    this.submit();
  }

  /** The user has done with the form. It folds, or else leads to what it lacks. */
  submit(): void {
    this.typing.stop();
    this.setDisplay({ isEditing: false, isPickerOpen: undefined });
    this.#shouldShowAnswer = true;
  }

  /** The user says that the picture, which stands for this claim, is what they saw. */
  confirm(claimed: string): void {
    this.edit({ claimed, source: "eye" });
    this.stopMarking();
  }

  /** The user says that the picture is not what they saw. */
  startMarking(): void {
    if (this.#confirmedClaim()) this.edit({ claimed: "" });
    this.setDisplay({ isMarking: true });
    this.submit();
  }

  stopMarking(): void {
    this.setDisplay({ isMarking: false, selected: undefined });
    this.submit();
  }

  changeGame(id: string): void {
    if (this.isGameChosen && id === this.form.game) return;
    const isFirstChoice = !this.game || !this.isGameChosen;
    const typed = without(this.form, this.#confirmedClaim() ? ["claimed"] : []);
    if (!this.isBlank) this.hooks.beforeReplace?.();
    // A pasted bet that only waited for its game is complete now.
    this.#shouldShowAnswer = !this.game && !this.isBlank;
    this.display = { isEditing: Boolean(this.game) };
    this.isGameChosen = true;
    this.#setForm({
      ...(isFirstChoice ? without(typed, RECORD_KEYS) : pick(typed, SEED_KEYS)),
      game: id,
    });
  }

  /** Checks the same bet by another casino's rules. */
  switchOperator(operator: Operator): void {
    if (operator === this.#lastOperator) return;
    const game = this.#counterpartAt(operator);
    const ofOtherChain = entries(pick(this.form, keysOfRole("chain"))).map(([key]) => [key, ""]);
    this.#lastOperator = operator;
    this.edit({ game: game?.id ?? "", ...Object.fromEntries(ofOtherChain) });
    this.touched.delete("game");
  }

  /** Follows a change that the host has made to the offer. */
  followOffer(): void {
    if (!this.isGameChosen && this.form.game) {
      const { first } = this.offer;
      const game = this.#counterpartAt(first) ?? this.offer.games(first)[0];
      this.#setForm({ ...this.form, game: game?.id });
    }
    this.#invalidate();
  }

  /** Why the user cannot turn to this game, if they cannot. */
  refusalOf(game: string): ErrorDetails | undefined {
    const locked = this.isGameLocked ? this.form.game : undefined;
    return locked && game !== this.#counterpartAt(operatorOf(game))?.id
      ? verifierError({ code: "unknown_game", got: game, choices: [locked] })
      : this.offer.refusalOf(game);
  }

  /** What a link cannot hold. A damaged link is kept as it is, so it has none. */
  get draft(): Draft | undefined {
    const { form, isGameChosen, paster, display } = this;
    const isWaiting = !isGameChosen || paster.isAsking || display.isMarking;
    return isWaiting && !this.fault
      ? { form, isGameChosen, isMarking: display.isMarking, paste: paster.open }
      : undefined;
  }

  resume({ form, isGameChosen, isMarking, paste }: Draft): void {
    this.replace(form);
    this.touched.delete("game");
    this.isGameChosen = isGameChosen;
    this.display = { isMarking };
    if (paste) this.paster.reopen(paste);
  }

  /** Replaces the form at the user's wish, and brings the answer into view. */
  fill(form: Form): void {
    this.hooks.beforeReplace?.();
    this.replace(form);
    this.#shouldShowAnswer = true;
  }

  /** Goes to another bet on the same seeds or chain. */
  step(changes: Form): void {
    const { isTrusted } = this;
    this.fill({ ...pick(this.form, NEXT_BET_KEYS), ...changes });
    this.trust(isTrusted);
  }

  /** Puts another bet in the form. With a fault, it gets no verdict until it is changed. */
  replace(form: Form, fault?: Fault): void {
    this.paster.clear();
    this.#restart(form);
    this.fault = fault;
  }

  /** Sets one field, with none of the side effects of the user's `edit`. */
  setField(key: Key, text: string, fault?: Fault): void {
    this.touched.add(key);
    this.isGameChosen ||= key === "game";
    this.#setForm({ ...this.form, [key]: text });
    this.fault = fault;
  }

  trust(isTrusted: boolean): void {
    this.isTrusted = isTrusted;
    this.#invalidate();
  }

  setDisplay(changes: Display): void {
    this.display = { ...this.display, ...changes };
    this.#changed();
  }

  /** Whether the next drawing should scroll to the answer. It says so only once. */
  takeRequestToShowAnswer(): boolean {
    const isRequested = this.#shouldShowAnswer;
    this.#shouldShowAnswer = false;
    return isRequested;
  }

  /** The fields that say that the user confirmed the picture, if they have. */
  #confirmedClaim(): Form | undefined {
    return this.form.source === "eye" ? pick(this.form, ["claimed", "source"]) : undefined;
  }

  /** The user did not type a confirmed claim, so it is withdrawn as soon as it stops agreeing. */
  #keepIfStillTrue(confirmed: Form): void {
    const { drawable } = this.evaluation;
    const holds = drawable?.checks.result === "pass" && !drawable.missing.includes("whole_claim");
    this.#setForm({ ...this.form, claimed: "", ...(holds ? confirmed : {}) });
  }

  #counterpartAt(operator: Operator): GameInfo | undefined {
    const game = counterpartOf(this.verifier, this.form.game, operator);
    return this.offer.games(operator).find(({ id }) => id === game?.id);
  }

  #fillFromPaste(form: Form, read: Pasted): void {
    this.hooks.pasted?.(read);
    const isAsked = read.questions.some(({ answers }) => answers[0]?.key === "game");
    // A bet that names no game must not be judged as the game that the form only starts with.
    const isBet = read.kind !== "text" || read.form.nonce || read.form.claimed;
    const lacksGame = !form.game && !this.isGameLocked && (isAsked || isBet);
    this.#restart(lacksGame ? { ...form, game: "" } : form);
    this.touched.delete("game");
    if (read.problem) this.fault = { error: read.problem };
    this.#shouldShowAnswer = true;
  }

  #restart(form: Form): void {
    this.touched = new Set(["game"]);
    this.display = {};
    this.typing.stop();
    this.isTrusted = false;
    this.isGameChosen = Boolean(form.game);
    this.#setForm({ game: this.form.game, ...form });
  }

  /** The values of the current game's fields. The form keeps the others for a change of game. */
  #fieldsOfGame(): Form {
    const names = this.game ? fieldsOf(this.game, this.form).map((field) => field.name) : SEED_KEYS;
    const fields = pick(this.form, ["game", ...RECORD_KEYS, ...LABEL_KEYS, ...names]);
    if (!this.#foundHash) return fields;
    return { ...without(fields, ["anchorHash", "anchorRound"]), gameHash: this.#foundHash };
  }

  #trustOption(): Partial<BetRequest> {
    return this.isTrusted && this.game?.chained ? { trustAnchor: true } : {};
  }

  #setForm(form: Form): void {
    const known = gamesOf(this.verifier, operatorOf(form.game));
    const named = form.game && !known.some((game) => game.id === form.game);
    const game = named
      ? attempt(() => this.verifier.read(form.game ?? "")).value?.form.game
      : undefined;
    const isChanged = (key: Key) => form[key] !== this.form[key];
    if (CHAIN_KEYS.some(isChanged)) this.isTrusted = false;
    if ([...CHAIN_KEYS, ...SEED_KEYS].some(isChanged)) this.#foundHash = undefined;
    this.form = game ? { ...form, game } : form;
    if (this.form.game) this.#lastOperator = operatorOf(this.form.game);
    this.fault = undefined;
    this.#invalidate();
  }

  #invalidate(): void {
    this.walk.cancel();
    this.#evaluation = undefined;
    this.#isWalkDue = true;
    this.revision++;
    this.#changed();
  }
}
