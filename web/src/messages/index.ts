/** All prose of the element, in each language. A message missing from one fails `tsc`. */
import * as boards from "./boards.js";
import * as errors from "./errors.js";
import * as fields from "./fields.js";
import * as form from "./form.js";
import * as guide from "./guide.js";
import * as hints from "./hints.js";
import * as payout from "./payout.js";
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
  guide: guide.zh(casino),
  hints: hints.zh(casino),
  payout: payout.zh,
  verdicts: verdicts.zh(casino),
  working: working.zh,
});

/** The name of the casino that a game is played at. */
export function casinoOf(_game: string | undefined): string {
  return "Shuffle";
}

/** The messages about a bet on this game, which name its casino. */
export function messagesOn(game: string | undefined, language: Language): Messages {
  return { en, zh }[language](casinoOf(game));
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
