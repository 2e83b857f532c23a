import {
  closeSync,
  createReadStream,
  openAsBlob,
  openSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { decodeText } from "../audit/encoding.js";
import { auditDocument } from "../documents/audit.js";
import { toHtml } from "../documents/markup.js";
import type { AuditReport, GameInfo } from "../generated.js";
import { auditProse } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { grouped, reveal } from "../text.js";
import type { AuditOptions, HistoryFile } from "../types.js";
import { type Command, countFlag, UsageError } from "./command.js";
import { HELP } from "./help.js";

const SHOWN = 50;

interface Flags {
  seeds?: string[];
  column?: string[];
  anchor?: string[];
  "trust-anchor"?: boolean;
  "max-findings"?: string;
  csv?: string;
  html?: string;
}

/**
 * The report names a file without its folder, so that it is the same wherever it is made, unless
 * only the folder tells two files apart.
 */
async function open(path: string, _index: number, paths: string[]): Promise<HistoryFile> {
  if (path === "-") return { name: path, data: process.stdin };
  const hasNamesake = paths.some((other) => other !== path && basename(other) === basename(path));
  return {
    name: hasNamesake ? path : basename(path),
    data: statSync(path).isFile() ? await openAsBlob(path) : createReadStream(path),
  };
}

const find = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Compares inodes, since a link or a case-insensitive disk can give one file two names. */
function isSameFile(path: string, other: string): boolean {
  const [one, two] = [find(path), find(other)];
  return one?.isFile() === true && one.dev === two?.dev && one.ino === two.ino;
}

function optionsFromFlags(t: Messages, flags: Flags): AuditOptions {
  const split = (text: string): [string, string] => {
    const at = text.indexOf("=");
    if (at < 0) throw new UsageError(HELP[t.language].audit);
    return [text.slice(0, at), text.slice(at + 1)];
  };
  return {
    seeds: flags.seeds?.map((path) => decodeText(readFileSync(path))),
    columns: Object.fromEntries(flags.column?.map(split) ?? []),
    anchors: flags.anchor?.map(split).map(([chain, anchor]) => {
      const [hash = "", round] = anchor.split("@");
      return { chain, anchor: { hash, round }, trustAnchor: flags["trust-anchor"] };
    }),
    maxFindings: countFlag("--max-findings", flags["max-findings"]),
  };
}

function auditLines(t: Messages, report: AuditReport, games: GameInfo[]): string[] {
  const prose = auditProse(t, report, games);
  const { a } = prose;
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  const single = report.findings.filter((finding) => finding.cause === null);
  const findings = single
    .slice(0, SHOWN)
    .flatMap((finding) => [
      `${prose.verdictName(finding.verdict)} · ${prose.findingTitle(finding)}`,
      ...prose.finding(finding).map((line) => `  ${line}`),
    ]);
  const luck = report.luck.map(
    (group) => prose.luckTitle(group) + t.form.colon + prose.luck(group),
  );
  return [
    prose.headline,
    ...prose.counts.map(({ name, count }) => `  ${name}${t.form.colon}${grouped(count)}`),
    ...prose.notes,
    ...section(a.findings, [
      ...report.causes.map(prose.cause),
      ...findings,
      ...(single.length > SHOWN ? [a.andMore(grouped(single.length - SHOWN))] : []),
    ]),
    ...section(a.pairs, prose.pairs(SHOWN)),
    ...section(a.luck.title, luck.length > 0 ? [...luck, ...prose.luckNotes] : []),
    ...section(a.rules, prose.rules),
    ...section(a.files, report.files.flatMap(prose.file)),
  ];
}

export const auditCommand: Command = {
  name: "audit",
  keys: [],
  flags: {
    seeds: { type: "string", multiple: true },
    column: { type: "string", multiple: true },
    anchor: { type: "string", multiple: true },
    "trust-anchor": { type: "boolean" },
    "max-findings": { type: "string" },
    csv: { type: "string" },
    html: { type: "string" },
  },
  takesPositionals: true,
  async run({ t, verifier, positionals, options, ...invocation }) {
    const flags: Flags = invocation.flags;
    if (positionals.length === 0) throw new UsageError(HELP[t.language].audit);
    const inputs = [...positionals, ...(flags.seeds ?? [])];
    const folder = inputs.find((path) => find(path)?.isDirectory());
    if (folder) throw new UsageError(HELP[t.language].isFolder(reveal(folder)));
    const overwritten = [flags.csv, flags.html].find(
      (path) => path && inputs.some((input) => isSameFile(input, path)),
    );
    if (overwritten) throw new UsageError(HELP[t.language].wouldOverwrite(reveal(overwritten)));

    const [files, settings] = [
      await Promise.all(positionals.map(open)),
      optionsFromFlags(t, flags),
    ];
    const csv = flags.csv === undefined ? undefined : openSync(flags.csv, "w");
    const onCsv = csv === undefined ? undefined : (piece: string) => writeFileSync(csv, piece);
    const report = await verifier.audit(files, { ...options, ...settings, onCsv });
    if (csv !== undefined) closeSync(csv);
    if (flags.html) writeFileSync(flags.html, toHtml(auditDocument(t, report, verifier.games())));
    return {
      json: report,
      lines: () => auditLines(t, report, verifier.games()),
      status: report.exitStatus,
    };
  },
};
