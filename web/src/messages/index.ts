/** All prose of the element, in each language. A message missing from one fails `tsc`. */
import { CASINOS } from "../generated.js";
import { type Operator, operatorOf } from "../operators.js";
import * as boards from "./boards.js";
import * as errors from "./errors.js";
import * as fields from "./fields.js";
import * as form from "./form.js";
import * as further from "./further.js";
import * as guide from "./guide.js";
import * as hints from "./hints.js";
import * as payout from "./payout.js";
import { type PartOf, reworded } from "./rewording.js";
import * as stake from "./stake.js";
import * as verdicts from "./verdicts.js";
import * as working from "./working.js";

export type Language = "en" | "zh";

const en = (casino: string) => ({
  language: "en" as Language,
  tag: "en",
  boards: boards.en,
  errors: errors.en,
  fields: fields.en(casino),
  form: form.en(casino),
  further: further.en,
  guide: guide.en(casino),
  hints: hints.en(casino),
  payout: payout.en,
  verdicts: verdicts.en(casino),
  working: working.en,
});

export type Messages = ReturnType<typeof en>;

const zh: typeof en = (casino) => ({
  language: "zh",
  tag: "zh-Hans",
  boards: boards.zh,
  errors: errors.zh,
  fields: fields.zh(casino),
  form: form.zh(casino),
  further: further.zh,
  guide: guide.zh(casino),
  hints: hints.zh(casino),
  payout: payout.zh,
  verdicts: verdicts.zh(casino),
  working: working.zh,
});

/** Where an operator's site or rules are not the default operator's. */
const REWORDINGS: Partial<Record<Operator, Record<Language, PartOf<Messages>>>> = { stake };

const made = new Map<string, Messages>();

/** The messages that name this operator's casino. */
export function messagesOf(operator: Operator, language: Language): Messages {
  const make = () =>
    reworded({ en, zh }[language](CASINOS[operator]), REWORDINGS[operator]?.[language], "");
  const messages = made.get(`${operator} ${language}`) ?? (make() as Messages);
  made.set(`${operator} ${language}`, messages);
  return messages;
}

/** The messages about a bet on this game. */
export function messagesOn(game: string | null | undefined, language: Language): Messages {
  return messagesOf(operatorOf(game), language);
}

/** The messages for work that is about no one game. */
export const MESSAGES: Record<Language, Messages> = {
  en: messagesOn(undefined, "en"),
  zh: messagesOn(undefined, "zh"),
};

/** The first supported language among these tags. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const primary = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return primary.find((language) => language === "en" || language === "zh") ?? "en";
}

/** Translates a word from the core, such as `heads` or `easy`. */
export function word(t: Messages, text: string): string {
  return Object.hasOwn(t.fields.words, text)
    ? t.fields.words[text as keyof Messages["fields"]["words"]]
    : text;
}
