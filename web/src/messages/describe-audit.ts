/** An audit's codes as sentences, for the page, the saved report and the command line. */
import type {
  AuditReport,
  Cause,
  Concern,
  Difference,
  Finding,
  GameInfo,
  Remark,
  RowVerdict,
  Skipped,
  Summary,
} from "../generated.js";
import { grouped, percent, present, reveal } from "../text.js";
import { AUDIT } from "./audit.js";
import {
  describeDifferences,
  describeHint,
  describeSuspects,
  gameName,
  label,
  valueText,
} from "./describe.js";
import { describeProblem, inputProse } from "./describe-input.js";
import { luckProse } from "./describe-luck.js";
import { pairsProse } from "./describe-pairs.js";
import { type Messages, messagesOn } from "./index.js";

const MAX_VALUE = 160;
const MAX_CONCERNS = 20;

const COUNTS: Record<RowVerdict, keyof Summary> = {
  verified: "verified",
  commitment_failed: "commitmentFailed",
  mismatch: "mismatch",
  inconclusive: "inconclusive",
  unreadable: "unreadable",
  incomplete: "incomplete",
};

/** Cuts between values, since half of tile 13 would read as tile 1. */
function cut(text: string): string {
  if (text.length <= MAX_VALUE) return text;
  return `${text.slice(0, MAX_VALUE + 1).replace(/ \S*$/, "")} …`;
}

/** A result of one value needs no line to say which of its values differs. */
function isOneOfMany({ part, place, computed }: Difference): boolean {
  return part !== null || place !== null || computed === null;
}

/** Whether a line about its seed pair already says all that there is to say about a finding. */
export function isSummarised({ cause, missing, problem, difference, verdict }: Finding): boolean {
  const onlyWaits = verdict === "incomplete" && missing.join() === "server_seed";
  return cause !== null || (onlyWaits && !problem && !difference);
}

function describeFinding(t: Messages, finding: Finding): string[] {
  const [a, { colon }] = [AUDIT[t.language], t.form];
  const { shownChecks: checks, difference, assumption, agreed } = finding;
  const first = finding.firstDifference;
  const payoutName = finding.payoutAsShown ? t.verdicts.payoutAsShown : t.verdicts.names.payout;
  const isMoot = checks?.isMoot;
  const differs = checks?.result === "fail" || checks?.result === "inconclusive";
  const hints = [...finding.hints, ...(finding.problem?.hints ?? [])].map(
    (hint) => hint.code !== "seed_is_hash" && describeHint(t, hint),
  );
  return present([
    ...(finding.explained ? hints : []),
    finding.problem && describeProblem(t, finding.problem),
    differs && a.shown + colon + cut(reveal(finding.inputs.claimed ?? "")),
    differs && a.computed + colon + cut(valueText(t, finding.result)),
    differs && first && isOneOfMany(first) && describeDifferences(t, [first]),
    !isMoot && difference && payoutName + colon + t.payout.differences[difference],
    !isMoot && difference && difference !== "impossible_move" && a.due(finding.multiplier ?? ""),
    !isMoot &&
      finding.owed &&
      a.owed(present([grouped(finding.owed), reveal(finding.currency)]).join(" ")),
    ...(finding.explained ? [] : hints),
    describeSuspects(t, finding),
    ...(finding.verdict === "incomplete"
      ? finding.missing.map((lack) => lack !== "game_hash" && t.verdicts.missing[lack])
      : []),
    assumption &&
      [t.verdicts.assumed, t.verdicts.assumptions[assumption], a.agreed(grouped(agreed ?? 0))].join(
        " ",
      ),
  ]);
}

export function auditProse(t: Messages, report: AuditReport, games: GameInfo[]) {
  const a = AUDIT[t.language];
  const { summary, counts } = report;
  const { colon } = t.form;
  const verdictName = (verdict: RowVerdict) =>
    verdict === "unreadable" ? a.unreadable : t.verdicts.titles[verdict];
  const [pairs, input] = [pairsProse(t, report), inputProse(t, report)];
  const asShown = counts.payoutAsShown;
  const notVerified = summary.total - summary.verified;
  const waiting = report.unrevealed.reduce((sum, { rows }) => sum + rows, 0);
  const skippedGame = ({ game, bets }: Skipped) =>
    `${reveal(gameName(games, game))} (${grouped(bets)})`;

  const concern = ({ code, pair, count, among, chance }: Concern) =>
    (pair ? pairs.name(pair) : "") +
    a.concerns[code]({
      count: grouped(count),
      among: grouped(among),
      chance: percent(chance ?? 1),
    });
  const remark = ({ hint, first, game, rows }: Remark) =>
    a.remark(grouped(rows), pairs.place(first)) + describeHint(messagesOn(game, t.language), hint);

  return {
    a,
    verdictName,
    pairs,
    input,
    luck: luckProse(t, report, games),
    warnings: [...report.concerns.slice(0, MAX_CONCERNS).map(concern), ...input.warnings],
    counts: (Object.keys(COUNTS) as RowVerdict[]).map((verdict) => ({
      verdict,
      name: verdictName(verdict),
      count: summary[COUNTS[verdict]],
    })),
    headline: present([
      report.explained && a.explained,
      report.concerns.length > 0 && a.hasConcerns,
      notVerified > 0 && a.someNot(grouped(notVerified), grouped(summary.total)),
      notVerified === 0 &&
        summary.total &&
        (counts.skipped ? a.restVerified : a.allVerified)(grouped(summary.total)),
      waiting && a.waiting(grouped(waiting)),
      counts.skipped && a.hasSkipped(grouped(counts.skipped)),
      asShown.fail && a.paidWronglyAsShown(grouped(asShown.fail)),
      counts.repeats && a.hasRepeats(grouped(counts.repeats)),
      report.files.some((file) => file.problem) && a.hasUnreadFiles,
    ]).join(" "),
    notes: present([
      report.explained && a.slipWarning,
      asShown.pass + asShown.fail + asShown.inconclusive > 0 &&
        a.asShown(
          grouped(asShown.pass),
          grouped(asShown.fail),
          grouped(asShown.inconclusive),
          grouped(asShown.unchecked),
        ),
      counts.skipped && a.skipped(report.skipped.map(skippedGame).join(t.form.comma)),
      ...report.remarks.map(remark),
      counts.duplicates && a.duplicates(grouped(counts.duplicates)),
      counts.overridden && a.overridden(grouped(counts.overridden)),
      report.findings.length < notVerified &&
        a.listed(grouped(report.findings.length), grouped(notVerified)),
      a.ownRecord,
    ]),

    cause: ({ code, rows, offset, firstNonce, clientSeed, tested, chance, ...cause }: Cause) =>
      pairs.name(cause.pair) +
      a.causes[code]({
        rows: grouped(rows),
        offset: `${(offset ?? 0) > 0 ? "+" : ""}${offset}`,
        clientSeed: reveal(clientSeed ?? ""),
        firstNonce: String(firstNonce),
        tested,
      }) +
      (chance === null ? "" : t.hints.coincidence(percent(Math.max(chance, Number.MIN_VALUE)))),

    findingTitle: (finding: Finding) =>
      present([
        finding.explained && t.verdicts.slipTitle,
        pairs.place(finding),
        finding.id && reveal(finding.id),
        finding.game && gameName(games, finding.game),
        finding.checks && finding.inputs.nonce && `${label(t, "nonce")} ${finding.inputs.nonce}`,
      ]).join(" · "),

    finding: (finding: Finding) => describeFinding(messagesOn(finding.game, t.language), finding),

    rules: report.assumptions.map(({ game, assumption, agreed, differed }) => {
      const rule = messagesOn(game, t.language).verdicts.assumptions[assumption];
      const tally = a.rule(grouped(agreed), grouped(differed));
      return `${gameName(games, game)}${colon}${rule} ${tally}`;
    }),

    owed: report.owed.map(({ currency, inDoubt, bets, sum, ifStopped }) => {
      const total = present([grouped(sum), reveal(currency)]).join(" ");
      const owed = (inDoubt ? a.owedInDoubt : a.owedSure)(total, grouped(bets));
      return present([owed, ifStopped && a.ifStopped(grouped(ifStopped))]).join(" ");
    }),
  };
}

export type AuditProse = ReturnType<typeof auditProse>;
