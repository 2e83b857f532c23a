/** The state of a paste box: what was read from it, and what is still to be asked. */
import { onlyImage } from "../audit/problems.js";
import { attempt, type ErrorDetails, verifierError } from "../errors.js";
import { entries } from "../form.js";
import {
  type Answer,
  type Form,
  type GameInfo,
  type Key,
  type Pasted,
  type Question,
  ROLES,
} from "../generated.js";
import type { Draft } from "../internal.js";
import { allGames, DEFAULT_OPERATOR, type Operator } from "../operators.js";
import type { Verifier } from "../types.js";
import { counterpartOf } from "./examples.js";
import { placesOfLoneValue } from "./lone-value.js";
import { merge } from "./merge.js";

/** The form that a paste box fills. */
export interface PasteTarget {
  current(): Form;
  /** The operator that is meant where copied text names only a game. */
  operator(): Operator;
  /** The fields that a value pasted with no label may belong in. */
  keys(): Key[];
  /** Why it cannot take a bet on this game, if it cannot. */
  refusalOf?(game: string): ErrorDetails | undefined;
  /** Called while the form and the box are still as they were, for Back to return to. */
  beforeFill(): void;
  fill(form: Form, read: Pasted): void;
  changed(): void;
}

/** No dialog is nearly so long, and reading or showing more would hold up the page. */
const MAX_TEXT_LENGTH = 100_000;
const MAX_SHOWN = 10_000;

function choiceOf(key: Key, texts: string[]): Question {
  return { answers: texts.map((text) => ({ key, text, form: { [key]: text }, pair: null })) };
}

type OpenPaste = NonNullable<Draft["paste"]>;

export class Paster {
  text = "";
  read?: Pasted;
  error?: ErrorDetails;
  isOtherBet = false;
  /** Whether the text came in one piece. Once it is used, the box is then free for the next. */
  isWhole = false;
  #verifier: Verifier;
  #target: PasteTarget;

  constructor(verifier: Verifier, target: PasteTarget) {
    this.#verifier = verifier;
    this.#target = target;
  }

  /** Whether the box holds something that the form does not reflect. No verdict is shown then. */
  get isPending(): boolean {
    const { text, read, error } = this;
    if (!text.trim()) return error?.code === "not_text";
    const asksForPair = read?.questions.some(({ answers }) => answers[0]?.pair);
    return !read || entries(read.form).length === 0 || Boolean(asksForPair);
  }

  get isAsking(): boolean {
    return Boolean(this.read?.questions.length);
  }

  get open(): OpenPaste | undefined {
    return this.isAsking ? { text: this.text, read: this.read } : undefined;
  }

  reopen({ text, read }: OpenPaste): void {
    [this.text, this.read, this.isWhole] = [text, read, true];
  }

  clear(): void {
    this.text = "";
    this.read = this.error = undefined;
    this.isOtherBet = false;
  }

  /** Call it when the form is edited. What the box says would be out of date, unless it still asks. */
  outdate(): void {
    if (this.isPending || !this.isAsking) this.clear();
  }

  /** Reads text that was put into a field, if it is more than that field's value. Says whether it was. */
  takeDialog(text: string, field: Key): boolean {
    const hasLabel = /[\s:：=]/u.test(text.trim());
    const read = hasLabel ? attempt(() => this.#verifier.read(text)).value : undefined;
    const keys = read ? entries(read.form).map(([key]) => key) : [];
    const hasSeed = keys.some((key) => ROLES[key] === "seed");
    // A client seed may be any text, so one that reads as a label and a value is still left alone.
    const isLabelled = keys.includes(field) && field !== "clientSeed";
    const hasPairs = read?.questions.some(({ answers }) => answers[0]?.pair);
    const isDialog = Boolean(hasPairs) || (hasSeed && (keys.length > 1 || isLabelled));
    if (isDialog) this.paste(text);
    return isDialog;
  }

  paste(text: string, isWhole = true): void {
    this.isWhole = isWhole;
    const { value, error } = attempt(() => this.#read(text));
    if (value && entries(value.form).length > 0 && (isWhole || !this.read))
      this.#target.beforeFill();
    this.clear();
    [this.text, this.error] = [
      text.length > MAX_TEXT_LENGTH ? text.slice(0, MAX_SHOWN) : text,
      error,
    ];
    if (value) this.#take(value, value.form);
    this.#target.changed();
  }

  /** The image may show another bet, so the verdict on this one is held back too. */
  refuseImage(): void {
    this.clear();
    this.error = onlyImage();
    this.#target.changed();
  }

  /** Without an answer, the value is left out. */
  settle(asked: Question, answer?: Answer): void {
    const { read } = this;
    if (!read) return;
    if (answer) this.#target.beforeFill();
    const questions = read.questions.filter((other) => other !== asked);
    const form = { ...read.form, ...answer?.form };
    // A pair is added together with the rest of the paste, which tells whether it is another bet.
    this.#take({ ...read, form, questions }, answer?.pair ? form : (answer?.form ?? {}));
    if (entries(form).length === 0 && questions.length === 0) this.clear();
    this.#target.changed();
  }

  #read(text: string): Pasted {
    if (text.length > MAX_TEXT_LENGTH && !/^[\s[]*\{/.test(text))
      throw verifierError({ code: "too_long", max: String(MAX_TEXT_LENGTH) });
    const named = this.#withOwnGame(this.#verifier.read(text), text);
    const read = this.#atOperator(this.#withKnownHalf(this.#withLoneValue(named, text)));
    const refusal = read.form.game && this.#target.refusalOf?.(read.form.game);
    if (refusal) throw verifierError(refusal);
    return read;
  }

  /** A link or a record says whose bet it is. A copied dialog says only “Dice”. */
  #atOperator(read: Pasted): Pasted {
    const operator = this.#target.operator();
    if (read.kind !== "text" || operator === DEFAULT_OPERATOR) return read;
    const moved = (form: Form): Form => {
      const game = counterpartOf(this.#verifier, form.game, operator)?.id;
      return game ? { ...form, game } : form;
    };
    const questions = read.questions.map(({ answers }) => ({
      answers: answers.map((answer) => ({ ...answer, form: moved(answer.form) })),
    }));
    return { ...read, form: moved(read.form), questions };
  }

  /** The reader knows a bare name only as the default casino's. Another's game must not pass for the last one shown. */
  #withOwnGame(read: Pasted, text: string): Pasted {
    const lines = text
      .toLowerCase()
      .split("\n")
      .map((line) => line.replace(/.*[:：]/u, "").trim());
    const { clientSeed } = read.form;
    const isNamed = ({ name }: GameInfo) =>
      lines.includes(name.toLowerCase()) && name.toLowerCase() !== clientSeed?.toLowerCase();
    const isKnown = allGames(this.#verifier).some(({ id }) => id === read.form.game);
    const game = read.kind === "text" && !isKnown && allGames(this.#verifier).find(isNamed);
    return game ? { ...read, form: { ...read.form, game: game.id } } : read;
  }

  /** A copy button gives a value with no label. One that is still being typed is only asked about. */
  #withLoneValue(read: Pasted, pasted: string): Pasted {
    const text = pasted.trim();
    const places = placesOfLoneValue(text).filter((key) => this.#target.keys().includes(key));
    const [likeliest] = places;
    if (entries(read.form).length > 0 || read.questions.length > 0 || !likeliest) return read;
    if (this.isWhole && !this.#target.current()[likeliest])
      return { ...read, form: { [likeliest]: text } };
    const answers = places.flatMap((key) => choiceOf(key, [text]).answers);
    return { ...read, questions: [{ answers }] };
  }

  /** A seed pasted alone is known by the hash in the form, and a hash by the seed. */
  #withKnownHalf(read: Pasted): Pasted {
    const { serverSeed = "", serverSeedHash = "" } = this.#target.current();
    for (const asked of read.questions) {
      const loose = asked.answers[0]?.text ?? "";
      const known = [serverSeed, serverSeedHash].filter((text) =>
        /^\s*[\da-f]{64}\s*$/i.test(text),
      );
      const { form } = this.#verifier.read([loose, ...known].join("\n"));
      const answer = asked.answers.find(({ key, pair }) => !pair && form[key] === loose);
      if (!answer || known.length === 0) continue;
      const questions = read.questions.filter((other) => other !== asked);
      return { ...read, form: { ...read.form, ...answer.form }, questions };
    }
    return read;
  }

  #take(read: Pasted, added: Form): void {
    this.read = read;
    if (entries(added).length === 0 || this.isPending) return;
    const { form, isOtherBet, rivalHashes } = merge(this.#target.current(), added, read.kind);
    const rivalry = rivalHashes ? [choiceOf("serverSeedHash", rivalHashes)] : [];
    this.read = { ...read, questions: [...read.questions, ...rivalry] };
    this.isOtherBet ||= isOtherBet;
    this.#target.fill(form, this.read);
  }
}
