/** One bet as plain sentences, in the order in which the page shows them. */
import type { Report } from "../generated.js";
import {
  adviceOnInputs,
  describeChecks,
  describeInputs,
  describeMeaning,
  describeNotes,
  describePayout,
  describeVerdict,
} from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { describePicture } from "../pictures/index.js";
import { reveal } from "../text.js";

export function checkSentences(t: Messages, report: Report) {
  return describeChecks(t, report).map(({ name, check, state, detail }) => ({
    check,
    text: name + t.form.colon + state + (detail && ` — ${detail}`),
  }));
}

/** Each input's label, and its text with anything invisible spelled out and flagged. */
export function inputSentences(t: Messages, report: Report): [name: string, value: string][] {
  return describeInputs(t, report).map(({ name, text, flags }) => [
    name,
    reveal(text) + (flags && ` (${flags})`),
  ]);
}

export function betSentences(t: Messages, report: Report): { headline: string; lines: string[] } {
  const payout = report.payout ?? report.shownPayout;
  const named = (rows: [string, string][]) => rows.map((row) => row.join(t.form.colon));
  return {
    headline: describeVerdict(t, report).title,
    lines: [
      describeMeaning(t, report),
      ...checkSentences(t, report).map(({ text }) => text),
      ...describeNotes(t, report),
      ...(report.revealed ? [describePicture(t, report)] : []),
      ...named(payout ? describePayout(t, payout) : []),
      ...named(inputSentences(t, report)),
      adviceOnInputs(t, report),
    ],
  };
}
