/** Checks an audit's inputs and options, and turns them into what the bindings take. */
import { checkCount, verifierError, wrongType } from "../errors.js";
import { ON_CASE } from "../internal.js";
import { present } from "../text.js";
import type { AuditOptions, HistoryFile } from "../types.js";
import type { Calls } from "../workers/calls.js";
import { checkOptions } from "../workers/watch.js";
import { sizeOf } from "./chunks.js";
import { type Input, isFolder } from "./inputs.js";
import { checkFileCount, checkSize } from "./limits.js";

const MAX_FINDINGS = 5_000_000;

/** A name, its text, the next name, and so on. */
export function flatPairs(option: string, record: object): string[] {
  const text = (value: unknown) => (typeof value === "number" ? String(value) : value);
  const given = Object.entries(record).filter(([, value]) => value !== undefined);
  const pairs = given.flatMap(([name, value]) => [name, option === "given" ? text(value) : value]);
  const isText = (value: unknown) => typeof value === "string";
  if (typeof record !== "object" || !pairs.every(isText)) throw wrongType(option, "string", record);
  return pairs;
}

export function readOptions(options: AuditOptions): Parameters<Calls["startAudit"]> {
  checkOptions(options, "seeds", "anchors", "columns", "given", "note", "maxFindings", "onCsv");
  const { seeds = "", anchors = [], columns = {}, given = {}, note, maxFindings, onCsv } = options;
  checkCount("maxFindings", maxFindings);
  const texts = [seeds].flat();
  if (texts.some((text) => typeof text !== "string")) throw wrongType("seeds", "string", seeds);
  if (!Array.isArray(anchors)) throw wrongType("anchors", "array", anchors);
  if (note !== undefined && typeof note !== "string") throw wrongType("note", "string", note);
  return [
    texts.join("\n"),
    anchors,
    flatPairs("columns", columns),
    flatPairs("given", given),
    note || undefined,
    maxFindings === undefined ? undefined : Math.min(maxFindings, MAX_FINDINGS),
    present([onCsv && "csv", ON_CASE in options && "case"]),
  ];
}

function filesIn(inputs: readonly Input[]): HistoryFile[] {
  return inputs.flatMap((input) => (isFolder(input) ? filesIn(input.files) : [input]));
}

/** Refuses inputs that are past a limit, and gives their size if it is known. */
export function checkInputs(inputs: readonly Input[]): number | null {
  if (inputs.length === 0) throw verifierError({ code: "missing_field", field: "files" });
  const files = filesIn(inputs);
  checkFileCount(files.length);
  const sizes = files.map((file) => sizeOf(file.data));
  const known = sizes.reduce((sum: number, size) => sum + (size ?? 0), 0);
  checkSize(known);
  return sizes.includes(null) ? null : known;
}
