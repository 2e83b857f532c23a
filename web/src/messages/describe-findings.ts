/** What an audit found, as entries that a reader can open. Rows that say the same are one entry. */
import type {
  AuditReport,
  Cause,
  Check,
  Concern,
  Difference,
  Finding,
  Form,
  Repeat,
} from "../generated.js";
import { capitalised, grouped, money, percent, present, readableTime, reveal } from "../text.js";
import { ANSWER } from "./answer.js";
import { AUDIT } from "./audit.js";
import {
  describeDifferences,
  describeHint,
  describeSuspects,
  gameName,
  label,
  valueText,
} from "./describe.js";
import { isDisputed } from "./describe-answer.js";
import { describeProblem } from "./describe-input.js";
import { pairName, placeName } from "./describe-pairs.js";
import { type Messages, messagesOn } from "./index.js";

const MAX_VALUE = 160;

export interface Entry {
  tone: Check;
  title: string;
  /** It is made on request, since there may be thousands of entries. */
  lines(): string[];
  /** The bet that it is about, or one of them. */
  bet?: Form;
}

/** Cuts between values, since half of tile 13 would read as tile 1. */
function cut(text: string): string {
  if (text.length <= MAX_VALUE) return text;
  return `${text.slice(0, MAX_VALUE + 1).replace(/ \S*$/, "")} …`;
}

/** A result of one value needs no line to say which of its values differs. */
function isOneOfMany({ part, place, computed }: Difference): boolean {
  return part !== null || place !== null || computed === null;
}

/** Its fields, with what tells the casino which bet it is. */
export function betOf({ inputs, iid, id, time, currency }: Finding): Form {
  return { ...inputs, betId: iid ?? id ?? "", time: time ?? "", currency };
}

/** How a bet differs, in words that hold for any reader. `where` names the values that do. */
export function differenceLines(t: Messages, finding: Finding, where?: string): string[] {
  const a = AUDIT[t.language];
  const { shownChecks: checks, difference, firstDifference: first, assumption, agreed } = finding;
  if (checks?.isMoot) return [a.wrongHash];
  const { sentence } = ANSWER[t.language];
  const differs = checks?.result === "fail" || checks?.result === "inconclusive";
  const values = first && isOneOfMany(first) && (where ?? describeDifferences(t, [first]));
  const rule = assumption && [
    t.verdicts.assumed,
    t.verdicts.assumptions[assumption],
    agreed && a.agreed(grouped(agreed)),
  ];
  return present([
    differs &&
      a.shown(cut(reveal(finding.inputs.claimed ?? "")), cut(valueText(t, finding.result))),
    differs && values && sentence(values),
    difference && sentence(t.payout.differences[difference]),
    difference &&
      difference !== "impossible_move" &&
      Number(finding.multiplier) &&
      a.due(finding.multiplier ?? ""),
    finding.owed && a.owed(money(finding.owed, finding.currency)),
    rule && present(rule).join(" "),
  ]);
}

function findingLines(t: Messages, finding: Finding): string[] {
  const hints = [...(finding.hints ?? []), ...(finding.problem?.hints ?? [])].map(
    (hint) => hint.code !== "seed_is_hash" && describeHint(t, hint),
  );
  const differences = differenceLines(t, finding);
  return present([
    finding.problem && describeProblem(t, finding.problem),
    ...(finding.explained ? [...hints, ...differences] : [...differences, ...hints]),
    describeSuspects(t, { ...finding, suspects: finding.suspects ?? [] }),
  ]);
}

export function verdictName(t: Messages, { verdict, explained, difference }: Finding): string {
  if (explained) return t.verdicts.slipTitle;
  if (verdict === "incomplete" && difference) return t.verdicts.payoutAsShown;
  return verdict === "unreadable" ? AUDIT[t.language].unreadable : t.verdicts.titles[verdict];
}

function ofFinding(t: Messages, finding: Finding): Entry {
  const { game, iid, id, time, checks, inputs, tone } = finding;
  const number = checks && inputs.nonce && `${label(t, "nonce")} ${inputs.nonce}`;
  const where = present([time && reveal(readableTime(time)), placeName(t, finding)]).join(" · ");
  return {
    tone,
    title: present([
      verdictName(t, finding),
      game && gameName(game),
      reveal(iid ?? id ?? ""),
      number,
    ]).join(" · "),
    lines: () => [...findingLines(messagesOn(game, t.language), finding), where],
    bet: inputs.game ? betOf(finding) : undefined,
  };
}

export function causeText(
  t: Messages,
  { code, rows, offset, firstNonce, clientSeed, tested, chance, pair }: Cause,
) {
  const parts = {
    rows: grouped(rows),
    offset: `${(offset ?? 0) > 0 ? "+" : ""}${offset}`,
    clientSeed: reveal(clientSeed ?? ""),
    firstNonce: String(firstNonce),
    tested,
  };
  const coincidence =
    chance === null ? "" : t.hints.coincidence(percent(Math.max(chance, Number.MIN_VALUE)));
  return pairName(t, pair) + AUDIT[t.language].causes[code](parts) + coincidence;
}

/** The repeated nonces and the concerns, which no single row shows. */
export function patternEntries(
  t: Messages,
  { repeats, concerns = [], findings }: AuditReport,
): Entry[] {
  const [a, answer] = [AUDIT[t.language], ANSWER[t.language]];
  const ofRepeat = ({ pair, nonce, rows, inputs }: Repeat): Entry => ({
    tone: "fail",
    title: `${a.repeated} · ${label(t, "nonce")} ${nonce}`,
    lines: () => [
      pairName(t, pair) +
        a.repeat(String(nonce), rows.map((row) => placeName(t, row)).join(t.form.semicolon)),
    ],
    bet: inputs,
  });
  const firstDisputed = findings.find(isDisputed);
  const ofConcern = ({ code, pair, count, among, chance, inputs }: Concern): Entry => {
    const parts = { count: grouped(count), among: grouped(among), chance: percent(chance ?? 1) };
    return {
      tone: "inconclusive",
      title: capitalised(answer.concerns[code]),
      lines: () => [(pair ? pairName(t, pair) : "") + a.concerns[code](parts)],
      bet: inputs ?? (firstDisputed && betOf(firstDisputed)),
    };
  };
  return [...repeats.map(ofRepeat), ...concerns.map(ofConcern)];
}

/** A copy is listed only if no row that is not one has its verdict. */
export function withoutCopies(findings: Finding[]): Finding[] {
  const verdicts = new Set(findings.flatMap(({ isCopy, verdict }) => (isCopy ? [] : verdict)));
  return findings.filter(({ isCopy, verdict }) => !isCopy || !verdicts.has(verdict));
}

/** Worst first. Bets that only wait for something are in the answer, and not here. */
export function entriesOf(t: Messages, report: AuditReport): Entry[] {
  const a = AUDIT[t.language];
  const alike = new Map<unknown, Finding[]>();
  for (const finding of withoutCopies(report.findings)) {
    const { verdict, problem, cause, difference, explained } = finding;
    const isWaiting = verdict === "incomplete" && !difference && !explained;
    if (isWaiting && (!problem || problem.code === "needs_round_hash")) continue;
    const key = cause ?? (problem && !difference ? `${problem.code} ${problem.field}` : finding);
    const rows = alike.get(key) ?? [];
    rows.push(finding);
    alike.set(key, rows);
  }
  const entries = [...alike.values()].map((rows): Entry => {
    const first = rows[0] as Finding;
    const [own, cause] = [ofFinding(t, first), report.causes[first.cause ?? -1]];
    if (rows.length === 1 && !cause) return own;
    const title = `${verdictName(t, first)} · ${a.alike(cause?.rows ?? rows.length, placeName(t, first))}`;
    return { ...own, title, lines: () => present([cause && causeText(t, cause), ...own.lines()]) };
  });
  const isRed = ({ tone }: Entry) => tone === "fail";
  return [
    ...entries.filter(isRed),
    ...patternEntries(t, report),
    ...entries.filter((entry) => !isRed(entry)),
  ];
}
