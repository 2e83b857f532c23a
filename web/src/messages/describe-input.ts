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
import { label } from "./describe.js";
import { describeError } from "./errors.js";
import type { Messages } from "./index.js";

/** More warnings of one kind than this would bury the verdict. */
const MAX_WARNINGS = 5;

export function describeProblem(t: Messages, problem: Problem): string {
  const key = keyOfPath(problem.field);
  const field = problem.field && (key ? label(t, key) : reveal(problem.field)) + t.form.colon;
  return field + describeError(t.errors, problem);
}

export function inputProse(t: Messages, { files, supplied, unrevealed, summary }: AuditReport) {
  const a = AUDIT[t.language];
  const { colon, comma } = t.form;
  const assignments = (pairs: string[][]) =>
    pairs.map(([name, value = ""]) => `${name}=${reveal(value)}`).join("; ");
  const file = ({ name, rows, sha256, problem, notes, mapped, ignored }: FileReport) =>
    present([
      reveal(name) +
        colon +
        present([a.file(grouped(rows)), sha256 && `SHA-256 ${sha256}`]).join(comma),
      ...notes.map(({ code, line }) => a.fileNotes[code](String(line))),
      ...mapped.map(({ header, column }) => a.mapped(reveal(header), column)),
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
    file.leftOver.map(({ header, column }) => {
      const key = BET_KEYS.find((key) => COLUMNS[key] === column);
      return a.leftOver(reveal(header), reveal(file.name), key ? label(t, key) : column);
    }),
  );
  const used = files.flatMap((file) => file.mapped.map(({ header }) => header));
  const plain = (header: string) => header.trim().replace(/\s+/g, " ");
  const unused = supplied.columns.filter(({ header }) => header && !used.includes(plain(header)));
  const lacksSeeds = unrevealed.length + summary.commitmentFailed > 0;

  return {
    /** What the reader must know before trusting the counts. */
    warnings: present([
      ...some(files.flatMap(problemOf)),
      ...some(leftOver),
      ...some(unused.map(({ header }) => a.unusedMapping(reveal(header)))),
      ...some(supplied.unmatchedSeeds.map((seed) => a.unmatchedSeed(reveal(seed)))),
      supplied.unmatchedSeeds.length > 0 && lacksSeeds && a.maybeSwapped,
    ]),
    lines: present([
      ...files.flatMap((each) => [...file(each), ...problemOf(each)]),
      supplied.given.length > 0 &&
        a.given(assignments(supplied.given.map(({ column, value }) => [reveal(column), value]))),
      ...supplied.anchors.map(({ fields }) => a.anchor(assignments(entries(fields)))),
    ]),
  };
}
