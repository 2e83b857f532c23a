/*! @license saxen: Copyright (c) 2012 Vopilovskii Konstantin, 2017 Nico Rehwaldt. MIT */
/** XML as a stream of events, with no namespace prefixes and no entities but the built-in ones. */
import { Parser } from "saxen";
import { isVerifierError } from "../errors.js";
import { checkSize, MAX_LIST_BYTES } from "./limits.js";
import { damaged } from "./problems.js";
import type { ZipMember } from "./zip.js";

/** No tag or text of a real workbook is this long, and the parser would hold it whole. */
const MAX_TOKEN_LENGTH = 1 << 21;
const MAX_DEPTH = 100;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export type Attributes = (name: string) => string | undefined;

export interface XmlEvents {
  open(name: string, attribute: Attributes, parent?: string): void;
  close?(name: string): void;
  text?(text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** saxen's own decoder loses characters beyond U+FFFF, which a client seed may have. */
function unescaped(text: string): string {
  return text.replace(/&(?:#(x[\da-f]+|\d+)|([a-z]+));/gi, (whole, number, name) =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name] ?? whole),
  );
}

/** Parses a part of a workbook, and pauses after each piece of it. */
export async function* parseXml(part: ZipMember, events: XmlEvents): AsyncGenerator<void> {
  const path: string[] = [];
  let [unparsed, sinceTag] = ["", 0];
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      const parent = path.at(-1);
      if (path.push(localName(name)) > MAX_DEPTH) throw damaged();
      sinceTag = 0;
      const attribute: Attributes = (wanted) => {
        const found = Object.entries(attributes()).find(([name]) => localName(name) === wanted);
        return found && unescaped(found[1]);
      };
      events.open(localName(name), attribute, parent);
    })
    .on("closeTag", (name) => {
      path.pop();
      events.close?.(localName(name));
    })
    .on("text", (text) => events.text?.(unescaped(text)))
    .on("cdata", (text) => events.text?.(text))
    .on("error", (error) => {
      throw error;
    });
  const orDamaged = (parse: () => void) => {
    try {
      parse();
    } catch (error) {
      throw isVerifierError(error) ? error : damaged();
    }
  };
  const decoder = new TextDecoder();
  for await (const piece of part.content()) {
    unparsed += decoder.decode(piece, { stream: true });
    // The parser reads an unfinished tag again from its start, so it waits for as much again.
    if (unparsed.length < sinceTag) continue;
    sinceTag += unparsed.length;
    orDamaged(() => parser.write(unparsed));
    unparsed = "";
    if (sinceTag > MAX_TOKEN_LENGTH) throw damaged();
    yield;
  }
  orDamaged(() => parser.write(unparsed).end());
  if (path.length > 0) throw damaged();
  yield;
}

/** For a part whose contents are held in memory, which is why its size is limited. */
export async function readXml(
  part: ZipMember | undefined,
  events: XmlEvents,
  maxBytes = MAX_LIST_BYTES,
): Promise<void> {
  if (!part) return;
  checkSize(part.size, maxBytes);
  for await (const _ of parseXml(part, events));
}
