/** Languages and rewordings that a site adds to the built-in ones. */
import { verifierError, wrongType } from "../errors.js";
import { casinoOf, chooseLanguage, type Messages, messagesOn } from "./index.js";

/** A list is replaced whole. A message that takes values may also be given as plain text. */
type PartOf<Value> = Value extends (...values: never[]) => string
  ? Value | string
  : Value extends string | readonly unknown[]
    ? Value
    : { [Name in keyof Value]?: PartOf<Value[Name]> };

/** Any part of the messages. */
export type Translation = PartOf<Omit<Messages, "language" | "tag">>;

type Translator = (casino: string) => Translation;

interface Registry {
  /** By language tag, in lower case. Later ones reword earlier ones. */
  added: Map<string, Translator[]>;
  /** Called after each addition. */
  listeners: Set<() => void>;
}

/** The element and `render` are bundled apart, so they meet on the global object. */
const REGISTRY = Symbol.for("shuffle-verifier.languages");
const LANGUAGE_TAG = /^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i;

function registry(): Registry {
  const global = globalThis as { [REGISTRY]?: Registry };
  global[REGISTRY] ??= { added: new Map(), listeners: new Set() };
  return global[REGISTRY];
}

const kindOf = (value: unknown) =>
  Array.isArray(value) ? "array" : value === null ? "null" : typeof value;

/** @throws if `part` has a name or a kind of value that `whole` does not */
function reworded(whole: unknown, part: unknown, path: string): unknown {
  if (part === undefined) return whole;
  if (typeof whole === "function" && typeof part === "string") return () => part;
  if (kindOf(part) !== kindOf(whole)) throw wrongType(path, kindOf(whole), part);
  if (kindOf(whole) !== "object") return part;
  const members = { ...(whole as Record<string, unknown>) };
  for (const [name, value] of Object.entries(part as object)) {
    const field = `${path}.${name}`;
    if (!Object.hasOwn(members, name)) throw verifierError({ code: "unknown_field", field });
    members[name] = reworded(members[name], value, field);
  }
  return members;
}

/** A tag and those that it is a variety of, from the most general: `pt`, then `pt-br`. */
function lineageOf(tag: string): string[] {
  const subtags = tag.toLowerCase().split(/[-_]/);
  return subtags.map((_, index) => subtags.slice(0, index + 1).join("-"));
}

/**
 * Adds a language, or rewords messages of one that is there. Whatever is left out stays as it was,
 * or in English. Elements that are already on the page follow at once.
 * @param code a language tag, such as `de` or `pt-BR`
 * @param messages any part of the messages, or a function that makes it from the casino's name
 * @throws a `VerifierError` if a name is unknown, or a value is of the wrong kind
 */
export function addLanguage(code: string, messages: Translation | Translator): void {
  if (typeof code !== "string" || !LANGUAGE_TAG.test(code))
    throw verifierError({
      code: "wrong_type",
      field: "code",
      choices: ["a language tag"],
      got: String(code),
    });
  const translator = typeof messages === "function" ? messages : () => messages;
  const { language: _, tag: __, ...english } = messagesOn(undefined, "en");
  reworded(english, translator(casinoOf(undefined)) ?? null, "messages");
  const { added, listeners } = registry();
  const tag = lineageOf(code).at(-1) ?? "";
  added.set(tag, [...(added.get(tag) ?? []), translator]);
  for (const listener of listeners) listener();
}

/** Gives a function that ends the watch. */
export function watchLanguages(listener: () => void): () => void {
  registry().listeners.add(listener);
  return () => registry().listeners.delete(listener);
}

/** The messages about a bet on this game, in the first of these languages that there is. */
export function messagesIn(tags: readonly (string | null | undefined)[], game?: string): Messages {
  const { added } = registry();
  const isKnown = (tag: string) => added.has(tag) || tag === chooseLanguage([tag]);
  const lineages = tags.map((tag) => lineageOf(tag ?? "").filter(isKnown));
  const lineage = lineages.find((known) => known.length > 0) ?? ["en"];
  const builtIn = messagesOn(game, chooseLanguage(lineage));
  let messages: unknown = builtIn;
  for (const translator of lineage.flatMap((tag) => added.get(tag) ?? []))
    messages = reworded(messages, translator(casinoOf(game)), "messages");
  const tag = lineage.at(-1) ?? "";
  return { ...(messages as Messages), tag: tag === builtIn.language ? builtIn.tag : tag };
}
