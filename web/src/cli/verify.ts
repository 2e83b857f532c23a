import { existsSync, readFileSync } from "node:fs";
import { betDocument } from "../documents/bet.js";
import { toHtml } from "../documents/markup.js";
import { betPicture } from "../documents/picture.js";
import { checkSentences } from "../documents/sentences.js";
import { attempt, needsLaterHash, verifierError } from "../errors.js";
import { entries } from "../form.js";
import {
  type Answer,
  BET_KEYS,
  type Form,
  type Hint,
  type Key,
  type Question,
  type Report,
} from "../generated.js";
import { DECODE_TEXT, VERIFY_GUESSED } from "../internal.js";
import {
  adviceOnInputs,
  describeInputs,
  describeMeaning,
  describeNotes,
  describePayout,
  describeVerdict,
  label,
  valueText,
} from "../messages/describe.js";
import { type Messages, messagesOn } from "../messages/index.js";
import { LIGHT } from "../pictures/palette.js";
import { reveal } from "../text.js";
import { type Command, type Invocation, linkMaker, UsageError } from "./command.js";
import { HELP } from "./help.js";
import { withOutputs } from "./outputs.js";

function describeAnswer(t: Messages, { pair, form }: Answer): string {
  const fields = entries(form).map(([key, text]) => `${label(t, key)} = ${reveal(text)}`);
  return (pair ? t.form.paste.pairs[pair] + t.form.colon : "") + fields.join(t.form.comma);
}

/** The seed pair that the flags have picked, by repeating a value that only it has. */
function chosenPair({ answers }: Question, flags: Form): Form {
  const picked = answers.filter(
    ({ pair, form }) => pair && entries(form).some(([key, text]) => flags[key] === text),
  );
  return (picked.length === 1 && picked[0]?.form) || {};
}

/** The fields in a link, JSON or dialog given as the argument, in a file, or on standard input. */
function readArgument(invocation: Invocation): { form: Form; isGuessed: boolean; hints: Hint[] } {
  const {
    t,
    verifier,
    form,
    positionals: [argument, extra],
  } = invocation;
  if (argument === undefined) return { form: {}, isGuessed: false, hints: [] };
  if (extra !== undefined) throw new UsageError(HELP[t.language].verify);
  const isText = /[#{\n]|game=|^https?:\/\//.test(argument) && !existsSync(argument);
  const { text, isGuessed } = isText
    ? { text: argument, isGuessed: false }
    : verifier[DECODE_TEXT](readFileSync(argument === "-" ? 0 : argument));
  const pasted = verifier.read(text);
  if (pasted.problem) throw verifierError(pasted.problem);
  const open = pasted.questions.find(({ answers }) =>
    answers.every((answer) => entries(answer.form).every(([key]) => form[key] === undefined)),
  );
  if (open) {
    const readings = open.answers.map((answer) => describeAnswer(t, answer));
    throw new UsageError(HELP[t.language].ambiguous(readings.join("\n  ")));
  }
  const read: Form = Object.assign(
    {},
    ...pasted.questions.map((asked) => chosenPair(asked, form)),
    pasted.form,
  );
  // A flag replaces what the file says, and was not guessed at.
  const isInDoubt = ([key, text]: [Key, string]) => !(key in form) && /\P{ASCII}/u.test(text);
  return { form: read, isGuessed: isGuessed && entries(read).some(isInDoubt), hints: pasted.hints };
}

function betLines(t: Messages, report: Report): string[] {
  const v = t.verdicts;
  const row = (name: string, value: string) => `  ${name}${t.form.colon}${value}`;
  const inputs = describeInputs(t, report).map(({ name, text, flags }) =>
    row(name, reveal(text) + (flags && `  (${flags})`)),
  );
  const payout = report.payout ?? report.shownPayout;
  return [
    `${describeVerdict(t, report).title}${t.form.colon}${describeMeaning(t, report)}`,
    ...checkSentences(t, report).map(({ text }) => `  ${text}`),
    ...(report.revealed
      ? ["", `${v.names.result}${t.form.colon}${valueText(t, report.result)}`]
      : []),
    ...(payout ? describePayout(t, payout).map(([name, value]) => row(name, value)) : []),
    ...describeNotes(t, report),
    "",
    v.inputs,
    ...inputs,
    adviceOnInputs(t, report),
  ];
}

export const verifyCommand: Command = {
  name: "verify",
  keys: BET_KEYS,
  flags: {
    "trust-anchor": { type: "boolean" },
    html: { type: "string" },
    svg: { type: "string" },
    page: { type: "string" },
  },
  takesPositionals: true,
  async run(invocation) {
    const { t, verifier, form, flags, options } = invocation;
    const read = readArgument(invocation);
    const request = verifier.toRequest({ ...read.form, ...form });
    if (flags["trust-anchor"]) request.trustAnchor = true;
    const linkTo = linkMaker(invocation);
    const inputs = invocation.positionals.filter((path) => path === "-" || existsSync(path));
    const aboutCasino = ({ game }: Report) => messagesOn(game, t.language);
    const outputs = [flags.html, flags.svg] as (string | undefined)[];
    const report = await withOutputs(t, { outputs, inputs }, async ([html, svg]) => {
      const verify = read.isGuessed ? verifier[VERIFY_GUESSED] : verifier.verify;
      const { value, error } = attempt(() => verify(request));
      if (error && !needsLaterHash(error)) throw error;
      const isWhole = value && !value.missing.includes("walk");
      const report = isWhole ? value : await verifier.verifyRound(request, options);
      report.hints.unshift(...read.hints);
      const t = aboutCasino(report);
      html?.write(
        toHtml(betDocument(t, report, { link: linkTo(report.inputs), date: new Date() })),
      );
      svg?.write(betPicture({ t, report, ink: LIGHT }));
      return report;
    });
    return {
      json: report,
      lines: () => betLines(aboutCasino(report), report),
      status: report.exitStatus,
    };
  },
};
