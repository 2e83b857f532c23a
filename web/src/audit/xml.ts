/*! @license saxen: Copyright (c) 2012 Vopilovskii Konstantin, 2017 Nico Rehwaldt. MIT */
/** XML as a stream of events, with no namespace prefixes and no entities but the built-in ones. */
import { Parser } from "saxen";
import { damaged, type ZipMember } from "./zip.js";

/** No tag or text of a real workbook is this long, and the parser would hold it whole. */
const MAX_TOKEN_BYTES = 1 << 21;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

export type Attributes = (name: string) => string | undefined;

export interface XmlEvents {
  open(name: string, attribute: Attributes): void;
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
  let [depth, sinceTag] = [0, 0];
  const parser = new Parser()
    .on("openTag", (name, attributes) => {
      [depth, sinceTag] = [depth + 1, 0];
      events.open(localName(name), (wanted) => {
        const found = Object.entries(attributes()).find(([name]) => localName(name) === wanted);
        return found && unescaped(found[1]);
      });
    })
    .on("closeTag", (name) => {
      depth--;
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
    } catch {
      throw damaged();
    }
  };
  const decoder = new TextDecoder();
  for await (const piece of part.content()) {
    sinceTag += piece.length;
    orDamaged(() => parser.write(decoder.decode(piece, { stream: true })));
    if (sinceTag > MAX_TOKEN_BYTES) throw damaged();
    yield;
  }
  orDamaged(() => parser.end());
  if (depth !== 0) throw damaged();
}

export async function readXml(part: ZipMember | undefined, events: XmlEvents): Promise<void> {
  if (part) for await (const _ of parseXml(part, events));
}
