/** The bets inside a saved report: the core's case, gzipped and in base64. */
import { decodeBase64 } from "../base64.js";
import { checkSize } from "./limits.js";
import { damaged } from "./problems.js";

/** What a user writes is escaped, so only the report's own block can have this tag. */
export const CASE_TAG = '<div hidden id="shuffle-verifier-case">';
/** A browser that saves the page again writes the attribute with a value. */
const CASE_BLOCK = /<div hidden(?:="")? id="shuffle-verifier-case">([^<]*)(<\/div>)?/;
/** It is in the head of every report that we have saved. */
const REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const HEAD_BYTES = 512;
const MAX_CASE_BYTES = 2 ** 28;
const BYTES_IN_LINE = 57;

export function isSavedReport(start: Uint8Array): boolean {
  return new TextDecoder().decode(start.subarray(0, HEAD_BYTES)).includes(REPORT_POLICY);
}

/** In short lines, since mail programs break long ones. */
export async function pack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const gzipped = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  const packed = new Uint8Array(await new Response(gzipped).arrayBuffer());
  const lines: string[] = [];
  for (let start = 0; start < packed.length; start += BYTES_IN_LINE)
    lines.push(btoa(String.fromCharCode(...packed.subarray(start, start + BYTES_IN_LINE))));
  return lines.join("\n");
}

/** The case in a report, if it has one. It is unpacked whole, so that its checksum comes first. */
export async function unpackCase(report: Blob): Promise<Blob | undefined> {
  checkSize(report.size, MAX_CASE_BYTES);
  const [, text, end] = (await report.text()).match(CASE_BLOCK) ?? [];
  if (text === undefined) return undefined;
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  try {
    const packed = new Blob([decodeBase64(end ? text : "")]).stream();
    const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
    for (
      let next = await reader.read();
      !next.done && size <= MAX_CASE_BYTES;
      next = await reader.read()
    ) {
      size += next.value.length;
      pieces.push(next.value);
    }
  } catch {
    throw damaged();
  }
  checkSize(size, MAX_CASE_BYTES);
  return new Blob(pieces);
}
