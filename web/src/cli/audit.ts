import { readFileSync } from "node:fs";
import type { Input } from "../audit/inputs.js";
import { caseDocument } from "../documents/case.js";
import { toHtml } from "../documents/markup.js";
import { type CaseOptions, DECODE_TEXT, ON_CASE } from "../internal.js";
import { auditSentences } from "../messages/describe-audit.js";
import type { Messages } from "../messages/index.js";
import { reveal } from "../text.js";
import type { AuditOptions } from "../types.js";
import { type Command, countFlag, type Invocation, linkMaker, UsageError } from "./command.js";
import { HELP } from "./help.js";
import { openInputs } from "./inputs.js";
import { withOutputs } from "./outputs.js";

interface Flags {
  seeds?: string[];
  seed?: string[];
  column?: string[];
  given?: string[];
  anchor?: string[];
  "trust-anchor"?: boolean;
  "max-findings"?: string;
  note?: string;
  details?: boolean;
  csv?: string;
  html?: string;
}

type Pair = [name: string, value: string];

/** The values of a flag such as `--given NAME=VALUE`. A name may come only once. */
function pairsOf(t: Messages, flag: string, texts: string[] = []): Pair[] {
  const help = HELP[t.language];
  const pairs = texts.map((text): Pair => {
    const at = text.indexOf("=");
    if (at < 0) throw new UsageError(`${help.needsEquals(flag, reveal(text))}\n\n${help.audit}`);
    return [text.slice(0, at), text.slice(at + 1)];
  });
  const lastValues = new Map(pairs);
  const twice = pairs.find(([name, value]) => lastValues.get(name) !== value);
  if (twice && flag !== "--anchor") throw new UsageError(help.givenTwice(flag, reveal(twice[0])));
  return pairs;
}

/** Gives each `FILE:NAME=HEADER` to its input, and returns the mappings that are for all. */
function assignColumns(t: Messages, columns: Pair[], inputs: Input[], paths: string[]): Pair[] {
  for (const [name, header] of columns.filter(([name]) => name.includes(":"))) {
    const file = name.slice(0, name.lastIndexOf(":"));
    const input = inputs.find((input, index) => [input.name, paths[index]].includes(file));
    if (!input) throw new UsageError(HELP[t.language].noSuchInput(reveal(file)));
    input.columns = { ...input.columns, [name.slice(file.length + 1)]: header };
  }
  return columns.filter(([name]) => !name.includes(":"));
}

function optionsFromFlags({ t, verifier }: Invocation, flags: Flags): AuditOptions {
  const seedFiles = (flags.seeds ?? []).map(
    (path) => verifier[DECODE_TEXT](readFileSync(path)).text,
  );
  return {
    seeds: [...seedFiles, ...(flags.seed ?? [])],
    given: Object.fromEntries(pairsOf(t, "--given", flags.given)),
    anchors: pairsOf(t, "--anchor", flags.anchor).map(([chain, anchor]) => {
      const [hash = "", round] = anchor.split("@");
      return { chain, anchor: { hash, round }, trustAnchor: flags["trust-anchor"] };
    }),
    note: flags.note,
    maxFindings: countFlag("--max-findings", flags["max-findings"]),
  };
}

export const auditCommand: Command = {
  name: "audit",
  keys: [],
  flags: {
    seeds: { type: "string", multiple: true },
    seed: { type: "string", multiple: true },
    column: { type: "string", multiple: true },
    given: { type: "string", multiple: true },
    anchor: { type: "string", multiple: true },
    "trust-anchor": { type: "boolean" },
    "max-findings": { type: "string" },
    note: { type: "string" },
    details: { type: "boolean" },
    csv: { type: "string" },
    html: { type: "string" },
    page: { type: "string" },
  },
  takesPositionals: true,
  async run(invocation) {
    const { t, verifier, positionals, options } = invocation;
    const flags: Flags = invocation.flags;
    if (positionals.length === 0) throw new UsageError(HELP[t.language].audit);
    const [settings, linkTo] = [optionsFromFlags(invocation, flags), linkMaker(invocation)];
    const { inputs, paths } = await openInputs(positionals);
    const mappings = pairsOf(t, "--column", flags.column);
    const columns = Object.fromEntries(assignColumns(t, mappings, inputs, positionals));
    const files = { outputs: [flags.csv, flags.html], inputs: [...paths, ...(flags.seeds ?? [])] };
    const report = await withOutputs(t, files, async ([csv, html]) => {
      const onCsv = csv && ((piece: string) => csv.write(piece));
      const all: CaseOptions = { ...options, ...settings, columns, onCsv };
      let packed: string | undefined;
      if (html)
        all[ON_CASE] = (text) => {
          packed = text;
        };
      const report = await verifier.audit(inputs, all);
      html?.write(toHtml(caseDocument(t, report, { verifier, linkTo, packed })));
      return report;
    });
    return {
      json: report,
      lines() {
        const { headline, lines } = auditSentences(t, report, flags.details);
        return [headline, ...lines, ...(flags.details ? [] : ["", HELP[t.language].moreOfAudit])];
      },
      status: report.exitStatus,
    };
  },
};
