/** What the commands share: flags, language, progress and exit statuses. */
import { type ParseArgsConfig, parseArgs } from "node:util";
import { verifierError } from "../errors.js";
import { kebabCase, keyOfPath } from "../form.js";
import type { Form, Key } from "../generated.js";
import type { WholeVerifier } from "../internal.js";
import { chooseLanguage, MESSAGES, type Messages } from "../messages/index.js";
import { reveal } from "../text.js";
import type { JobOptions, JobProgress, Verifier } from "../types.js";
import { HELP } from "./help.js";

/** The statuses that no report gives. Every other comes from the core, as `exitStatus`. */
export const EXIT = { done: 0, badUsage: 2 } as const;

export class UsageError extends Error {}

export interface Invocation {
  t: Messages;
  verifier: WholeVerifier;
  /** The flags that are a request's fields. */
  form: Form;
  flags: Record<string, unknown>;
  positionals: string[];
  options: JobOptions;
}

export interface Command {
  name: "audit" | "verify" | "chain" | "scan";
  keys: readonly Key[];
  flags?: ParseArgsConfig["options"];
  takesPositionals?: boolean;
  /** `json` is what the JavaScript interface returned, and `lines` gives it as readable text. */
  run(invocation: Invocation): Promise<{ json: unknown; lines(): string[]; status: number }>;
}

/** A field's flag. A scan's `where.atLeast` is `--at-least`. */
function flagName(key: Key): string {
  return kebabCase(key).replace(/^where-/, "");
}

export function flagOf(path: string): string {
  const key = keyOfPath(path);
  return key ? `--${flagName(key)}` : path;
}

export function countFlag(flag: string, text: unknown): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(String(text))) return Number(text);
  throw verifierError({ code: "not_whole_number", field: flag, got: String(text) });
}

/** Makes links to bets: on the page that `--page` names, or else just their fragments. */
export function linkMaker({
  t,
  verifier,
  flags: { page = "" },
}: Invocation): (bet: Form) => string {
  if (page && !/^https?:\/\/[^#\s]+$/.test(String(page)))
    throw new UsageError(HELP[t.language].notAnAddress(reveal(String(page))));
  return (bet) => `${page}#${verifier.toLink(verifier.toRequest(bet))}`;
}

/** Also escapes the characters that `JSON.stringify` leaves raw and that can steer a terminal. */
function terminalJson(value: unknown): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(/(?!\n)[\p{Cc}\p{Cf}]/gu, (character) =>
    character.split("").map(escaped).join(""),
  );
}

export function messagesFor(args: string[]): Messages {
  const { values } = parseArgs({ args, options: { lang: { type: "string" } }, strict: false });
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return MESSAGES[chooseLanguage([String(values.lang), LC_ALL || LC_MESSAGES || LANG])];
}

function showProgress(t: Messages, { done, total, secondsLeft }: JobProgress): void {
  const share = total ? ` ${Math.floor((100 * done) / total)}%` : "";
  const timeLeft = secondsLeft ? t.form.job.left(Math.ceil(secondsLeft)) : "";
  process.stderr.write(`\r${t.form.job.working}${share} ${timeLeft}\x1b[K`);
}

/** Fails if the text cannot be written, unless a reader such as `head` has had enough. */
export function print(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== "EPIPE" ? reject(error) : resolve(),
    );
  });
}

export async function invoke(
  command: Command,
  args: string[],
  t: Messages,
  verifier: Verifier,
): Promise<number> {
  const text = { type: "string" } as const;
  const fields = Object.fromEntries(command.keys.map((key) => [flagName(key), text]));
  const parsed = parseArgs({
    args,
    options: { ...fields, ...command.flags, json: { type: "boolean" }, lang: text, workers: text },
    allowPositionals: command.takesPositionals ?? false,
  });
  const flags: Record<string, unknown> = parsed.values;
  const given = command.keys.filter((key) => flags[flagName(key)] !== undefined);
  const form = Object.fromEntries(given.map((key) => [key, flags[flagName(key)]]));
  const isTerminal = process.stderr.isTTY;
  const options: JobOptions = {
    workers: countFlag("--workers", flags.workers),
    onProgress: isTerminal ? (progress) => showProgress(t, progress) : undefined,
  };
  const running = command.run({
    t,
    verifier: verifier as WholeVerifier,
    form,
    flags,
    positionals: parsed.positionals,
    options,
  });
  const { json, lines, status } = await running.finally(
    () => isTerminal && process.stderr.write("\r\x1b[K"),
  );
  await print(flags.json ? terminalJson(json) : lines().join("\n"));
  return status;
}
