/** What an audit was given, as sentences: its files, and all that the user added to them. */
import { entries, keyOfPath } from "../form.js";
import {
  type AuditReport,
  BET_KEYS,
  COLUMNS,
  type FileReport,
  type Problem,
} from "../generated.js";
import { grouped, present, reveal } from "../text.js";
import { AUDIT } from "./audit.js";
import { fieldText, gameName, label } from "./describe.js";
import { describeError } from "./errors.js";
import type { Messages } from "./index.js";

/** More warnings of one kind than this would bury the verdict. */
const MAX_WARNINGS = 5;

export function describeProblem(t: Messages, problem: Problem): string {
  const key = keyOfPath(problem.field);
  const field = problem.field && (key ? label(t, key) : reveal(problem.field)) + t.form.colon;
  return field + describeError(t.errors, problem);
}

const keyOfColumn = (column: string) => BET_KEYS.find((key) => COLUMNS[key] === column);

/** What a reader calls one of our columns. */
export function columnLabel(t: Messages, column: string): string {
  const key = column === "id" || column === "iid" ? "betId" : keyOfColumn(column);
  return key ? label(t, key) : column === "operator" ? t.verdicts.casino : reveal(column);
}

export function inputProse(t: Messages, { files, supplied }: AuditReport) {
  const a = AUDIT[t.language];
  const { colon, comma } = t.form;
  const named = (column: string, text: string) => {
    const key = keyOfColumn(column);
    const value = key === "game" ? gameName(text) : key ? fieldText(t, key, text) : text;
    return columnLabel(t, column) + colon + reveal(value);
  };
  const file = ({ name, rows, sha256, problem, notes, mapped, ignored }: FileReport) =>
    present([
      reveal(name) + colon + present([a.file(rows), sha256 && `SHA-256 ${sha256}`]).join(comma),
      ...notes.map(({ code, line }) => a.fileNotes[code](String(line))),
      ...mapped.map(({ header, column }) => a.mapped(reveal(header), columnLabel(t, column))),
      !problem && ignored.length > 0 && a.ignored(ignored.map(reveal).join(comma)),
    ]);
  const problemOf = ({ name, problem }: FileReport) =>
    problem ? [reveal(name) + colon + describeProblem(t, problem)] : [];
  const some = (lines: string[]) =>
    present([
      ...lines.slice(0, MAX_WARNINGS),
      lines.length > MAX_WARNINGS && a.andMore(grouped(lines.length - MAX_WARNINGS)),
    ]);
  const leftOver = files.flatMap((file) =>
    file.leftOver.map(({ header, column }) =>
      a.leftOver(reveal(header), reveal(file.name), columnLabel(t, column)),
    ),
  );
  const used = files.flatMap((file) => file.mapped.map(({ header }) => header));
  const plain = (header: string) => header.trim().replace(/\s+/g, " ");
  const unused = supplied.columns.filter(({ header }) => header && !used.includes(plain(header)));
  const given = supplied.given.map(({ column, value }) => named(column, value));
  const anchors = supplied.anchors.map(({ fields }) =>
    entries(fields).map(([key, text]) => label(t, key) + colon + reveal(text)),
  );

  return {
    /** What the reader must know before trusting the counts. */
    warnings: present([
      ...some(files.flatMap(problemOf)),
      ...some(leftOver),
      ...some(unused.map(({ header }) => a.unusedMapping(reveal(header)))),
      ...some(supplied.unmatchedSeeds.map((seed) => a.unmatchedSeed(reveal(seed)))),
    ]),
    /** What the user added that can change a verdict. */
    applied: present([
      given.length > 0 && a.given(given.join(t.form.semicolon)),
      ...anchors.map((fields) => a.anchor(fields.join(t.form.semicolon))),
    ]),
    files: files.flatMap(file),
  };
}
