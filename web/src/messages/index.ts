/** All prose of the element, in each language. A message missing from one fails `tsc`. */
import * as boards from "./boards.js";
import * as errors from "./errors.js";
import * as fields from "./fields.js";
import * as form from "./form.js";
import * as hints from "./hints.js";
import * as payout from "./payout.js";
import * as verdicts from "./verdicts.js";
import * as working from "./working.js";

export type Language = "en" | "zh";

const en = {
  language: "en" as Language,
  tag: "en",
  boards: boards.en,
  errors: errors.en,
  fields: fields.en,
  form: form.en,
  hints: hints.en,
  payout: payout.en,
  verdicts: verdicts.en,
  working: working.en,
};

export type Messages = typeof en;

const zh: Messages = {
  language: "zh",
  tag: "zh-Hans",
  boards: boards.zh,
  errors: errors.zh,
  fields: fields.zh,
  form: form.zh,
  hints: hints.zh,
  payout: payout.zh,
  verdicts: verdicts.zh,
  working: working.zh,
};

export const MESSAGES: Record<Language, Messages> = { en, zh };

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
