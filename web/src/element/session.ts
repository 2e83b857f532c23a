/** One element's bet: its fields, and what follows from them. */
import { attempt, type ErrorDetails } from "../errors.js";
import { entries, keyOfPath, pick, without } from "../form.js";
import { BET_KEYS, type Form, type GameInfo, type Key, type Pasted, ROLES } from "../generated.js";
import { type InternalVerifier, SPLIT_LISTS } from "../internal.js";
import type { BetRequest, Verifier } from "../types.js";
import type { Tapping } from "../views/view.js";
import { type Evaluation, evaluate, fieldsOf, isParam } from "./evaluate.js";
import { JobSlot } from "./job.js";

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
const TRUSTED_KEYS: readonly Key[] = ["game", "chain", "anchorHash", "anchorRound", "blockHash"];
const RECORD_KEYS = BET_KEYS.filter((key) => ROLES[key] === "record");
const DEFAULT_GAME = "dice";

/** The state of the display, such as open panels. It never affects the report. */
interface Looking {
  tapping?: Tapping;
  draw?: number;
  page?: number;
  isWorkingOpen?: boolean;
  pasted?: { text: string; read?: Pasted; error?: ErrorDetails };
  /** What a copy button last did. */
  copied?: { text: string; worked: boolean };
}

export class Session {
  readonly verifier: Verifier;
  readonly games: GameInfo[];
  readonly walk: JobSlot;
  form: Form = { game: DEFAULT_GAME };
  looking: Looking = {};
  isTrusted = false;
  isGameLocked = false;
  /** Goes up with each change of the inputs or the report. */
  revision = 0;
  /** The fields that the user or a link has set. Only these show an error when left empty. */
  touched = new Set<Key>();
  /** An error in the link or request that filled the form. While it is set, there is no verdict. */
  fault?: { error: ErrorDetails; link?: string };
  #evaluation?: Evaluation;
  #wantsResultShown = false;
  #changed: () => void;

  constructor(verifier: Verifier, changed: () => void) {
    this.verifier = verifier;
    this.games = verifier.games();
    this.#changed = changed;
    this.walk = new JobSlot(changed);
  }

  get game(): GameInfo | undefined {
    return this.games.find((game) => game.id === this.form.game);
  }

  get outcome(): Evaluation {
    if (this.#evaluation) return this.#evaluation;
    const evaluation = evaluate(this.verifier, this.game, this.#bet(), this.#trust());
    if (this.fault) {
      evaluation.errors.set(keyOfPath(this.fault.error.field), this.fault.error);
      evaluation.report = evaluation.drawable = undefined;
    }
    this.#evaluation = evaluation;
    if (evaluation.report?.missing.includes("walk")) this.startWalk();
    return evaluation;
  }

  request(): BetRequest {
    return this.verifier.toRequest(this.#bet());
  }

  link(): string {
    if (this.fault?.link !== undefined) return this.fault.link;
    return attempt(() => this.verifier.toLink(this.request())).value ?? "";
  }

  lists(key: Key): string[][] {
    return (this.verifier as InternalVerifier)[SPLIT_LISTS](this.form[key] ?? "");
  }

  async startWalk(): Promise<void> {
    const { revision } = this;
    const report = await this.walk.run((options) =>
      this.verifier.verifyRound({ ...this.request(), ...this.#trust() }, options),
    );
    if (!report || revision !== this.revision) return;
    this.#evaluation = { report, drawable: report, errors: new Map() };
    this.revision++;
    this.#changed();
  }

  /** Stops the chain walk of a removed element. It restarts when `outcome` is next read. */
  suspend(): void {
    if (this.walk.isRunning) this.#invalidate();
  }

  edit(changes: Form): void {
    const keys = entries(changes).map(([key]) => key);
    for (const key of keys) this.touched.add(key);
    // Once anything is retyped, the bet is no longer the casino's own record.
    const form = keys.length > 0 ? without(this.form, RECORD_KEYS) : this.form;
    this.#become({ ...form, ...changes, ...(this.isGameLocked ? pick(this.form, ["game"]) : {}) });
  }

  changeGame(id: string): void {
    const game = this.games.find((other) => other.id === id);
    const isFirstChoice = !this.game;
    const settings =
      game?.fields.filter((field) => isParam(field) && field.required).map((field) => field.name) ??
      [];
    this.looking = { pasted: this.looking.pasted };
    this.#become({
      ...pick(game?.example ?? {}, settings),
      ...(isFirstChoice ? this.form : pick(this.form, SEED_KEYS)),
      game: id,
    });
  }

  replace(form: Form): void {
    const isBlank = entries(form).every(([key]) => key === "game");
    this.touched = new Set(
      isBlank
        ? []
        : ["game", ...this.games.flatMap((game) => game.fields.map((field) => field.name))],
    );
    this.looking = {};
    this.isTrusted = false;
    this.#become({ game: this.form.game, ...form });
  }

  /** Replaces the form at the user's wish, and brings the result into view. */
  fill(form: Form): void {
    this.replace(form);
    this.#wantsResultShown = true;
  }

  open(link: string): void {
    const fragment = link.slice(link.indexOf("#") + 1);
    const { value: read, error } = attempt(() => this.verifier.read(`#${fragment}`));
    // A link without a game must not be checked as whichever game is showing.
    this.replace(fragment ? { game: "", ...read?.form } : {});
    const problem = error ?? read?.problem;
    if (problem) this.fault = { error: problem, link: fragment };
  }

  setRequest(request: Partial<BetRequest>): void {
    const { value: form = {}, error } = attempt(() => this.verifier.toForm(request));
    this.replace(form);
    if (error) this.fault = { error };
  }

  setField(key: Key, value: unknown): void {
    const request = this.verifier.toRequest({ [key]: value ?? "" });
    const { value: form, error } =
      typeof value === "string"
        ? { value: { [key]: value }, error: undefined }
        : attempt(() => this.verifier.toForm(request));
    this.touched.add(key);
    this.#become({ ...this.form, [key]: form?.[key] ?? "" });
    if (error) this.fault = { error };
  }

  trust(isTrusted: boolean): void {
    this.isTrusted = isTrusted;
    this.#invalidate();
  }

  look(changes: Looking): void {
    this.looking = { ...this.looking, ...changes };
    this.#changed();
  }

  takeWishToShowResult(): boolean {
    const wish = this.#wantsResultShown;
    this.#wantsResultShown = false;
    return wish;
  }

  /** The values of the current game's fields. The form keeps the others for a change of game. */
  #bet(): Form {
    const names = this.game ? fieldsOf(this.game, this.form).map((field) => field.name) : SEED_KEYS;
    return pick(this.form, ["game", ...RECORD_KEYS, ...names]);
  }

  #trust(): Partial<BetRequest> {
    return this.isTrusted && this.game?.chained ? { trustAnchor: true } : {};
  }

  #become(form: Form): void {
    const named = form.game && !this.games.some((game) => game.id === form.game);
    const game = named
      ? attempt(() => this.verifier.read(form.game ?? "")).value?.form.game
      : undefined;
    if (TRUSTED_KEYS.some((key) => form[key] !== this.form[key])) this.isTrusted = false;
    this.form = game ? { ...form, game } : form;
    this.fault = undefined;
    this.looking.copied = undefined;
    this.#invalidate();
  }

  #invalidate(): void {
    this.walk.cancel();
    this.#evaluation = undefined;
    this.revision++;
    this.#changed();
  }
}
