/** Languages and rewordings that a site adds to the built-in ones. */
import { verifierError } from "../errors.js";
import { CASINOS } from "../generated.js";
import { DEFAULT_OPERATOR, type Operator } from "../operators.js";
import { chooseLanguage, type Messages, messagesOf } from "./index.js";
import { type RETIRED, withRetired } from "./retired.js";
import { type PartOf, reworded } from "./rewording.js";

/** Any part of the messages. */
export type Translation = PartOf<Omit<Messages, "language" | "tag"> & typeof RETIRED>;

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
  const { language: _, tag: __, ...english } = messagesOf(DEFAULT_OPERATOR, "en");
  reworded(withRetired(english), translator(CASINOS[DEFAULT_OPERATOR]) ?? null, "messages");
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

/** The messages about a bet at this operator, in the first of these languages that there is. */
export function messagesIn(
  tags: readonly (string | null | undefined)[],
  operator: Operator,
): Messages {
  const { added } = registry();
  const isKnown = (tag: string) => added.has(tag) || tag === chooseLanguage([tag]);
  const lineages = tags.map((tag) => lineageOf(tag ?? "").filter(isKnown));
  const lineage = lineages.find((known) => known.length > 0) ?? ["en"];
  const builtIn = messagesOf(operator, chooseLanguage(lineage));
  let messages: unknown = withRetired(builtIn);
  for (const translator of lineage.flatMap((tag) => added.get(tag) ?? []))
    messages = reworded(messages, translator(CASINOS[operator]), "messages");
  const tag = lineage.at(-1) ?? "";
  return { ...(messages as Messages), tag: tag === builtIn.language ? builtIn.tag : tag };
}
