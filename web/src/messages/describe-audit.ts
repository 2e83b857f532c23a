/** An audit's codes as sentences, for the page, the saved report and the command line. */
import { keyOfPath } from "../form.js";
import type {
  AuditReport,
  Cause,
  Difference,
  FileReport,
  Finding,
  GameInfo,
  LuckGroup,
  PairId,
  Problem,
  RowVerdict,
  Summary,
} from "../generated.js";
import { grouped, percent, reveal } from "../text.js";
import { AUDIT } from "./audit.js";
import { describeDifferences, describeHint, gameName, label, valueText } from "./describe.js";
import { describeError } from "./errors.js";
import type { Messages } from "./index.js";

const MAX_VALUE = 160;
const SHOWN_HASH = 10;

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

export function auditProse(t: Messages, report: AuditReport, games: GameInfo[]) {
  const a = AUDIT[t.language];
  const { summary, counts } = report;
  const { colon, comma } = t.form;
  const verdictName = (verdict: RowVerdict) =>
    verdict === "unreadable" ? a.unreadable : t.verdicts.titles[verdict];
  const pair = ({ serverSeedHash, clientSeed }: PairId) =>
    a.pair(serverSeedHash.slice(0, SHOWN_HASH), reveal(clientSeed)) + colon;
  const place = ({ file, line }: { file: string; line: number }) => a.line(reveal(file), line);
  const present = (lines: (string | false | null | undefined | 0)[]) =>
    lines.filter((line): line is string => Boolean(line));
  const problem = (error: Problem) => {
    const key = keyOfPath(error.field);
    return (
      (error.field && (key ? label(t, key) : reveal(error.field)) + colon) +
      describeError(t.errors, error)
    );
  };
  const asShown = counts.payoutAsShown;
  const notVerified = summary.total - summary.verified;

  return {
    a,
    verdictName,
    counts: (Object.keys(COUNTS) as RowVerdict[]).map((verdict) => ({
      verdict,
      name: verdictName(verdict),
      count: summary[COUNTS[verdict]],
    })),
    headline: present([
      report.explained && a.explained,
      notVerified === 0
        ? a.allVerified(grouped(summary.total))
        : a.someNot(grouped(notVerified), grouped(summary.total)),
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
      counts.duplicates && a.duplicates(grouped(counts.duplicates)),
      counts.overridden && a.overridden(grouped(counts.overridden)),
      report.findings.length < notVerified &&
        a.listed(grouped(report.findings.length), grouped(notVerified)),
      a.ownRecord,
    ]),

    file: (file: FileReport) =>
      present([
        reveal(file.name) +
          colon +
          (file.problem
            ? problem(file.problem)
            : `${a.file(grouped(file.rows))}${comma}SHA-256 ${file.sha256}`),
        file.ignored.length > 0 && a.ignored(file.ignored.map(reveal).join(comma)),
      ]),

    cause: ({ code, rows, offset, clientSeed, tested, chance, ...cause }: Cause) =>
      pair(cause.pair) +
      a.causes[code]({
        rows: grouped(rows),
        offset: `${(offset ?? 0) > 0 ? "+" : ""}${offset}`,
        clientSeed: reveal(clientSeed ?? ""),
        tested,
      }) +
      (chance === null ? "" : t.hints.coincidence(percent(Math.max(chance, Number.MIN_VALUE)))),

    findingTitle: (finding: Finding) =>
      present([
        finding.explained && t.verdicts.slipTitle,
        place(finding),
        finding.id && reveal(finding.id),
        finding.game && gameName(games, finding.game),
        finding.checks && finding.inputs.nonce && `${label(t, "nonce")} ${finding.inputs.nonce}`,
      ]).join(" · "),

    finding(finding: Finding): string[] {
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
        finding.problem && problem(finding.problem),
        differs && a.shown + colon + cut(reveal(finding.inputs.claimed ?? "")),
        differs && a.computed + colon + cut(valueText(t, finding.result)),
        differs && first && isOneOfMany(first) && describeDifferences(t, [first]),
        !isMoot && difference && payoutName + colon + t.payout.differences[difference],
        !isMoot &&
          difference &&
          difference !== "impossible_move" &&
          a.due(finding.multiplier ?? ""),
        !isMoot && finding.owed && a.owed(grouped(finding.owed)),
        ...(finding.explained ? [] : hints),
        ...(finding.verdict === "incomplete"
          ? finding.missing.map((lack) => t.verdicts.missing[lack])
          : []),
        assumption &&
          [
            t.verdicts.assumed,
            t.verdicts.assumptions[assumption],
            a.agreed(grouped(agreed ?? 0)),
          ].join(" "),
      ]);
    },

    /** At most `most` lines of each kind. */
    pairs(most: number): string[] {
      const some = <Item>(items: Item[], all: number, line: (item: Item) => string) => [
        ...items.slice(0, most).map(line),
        all > Math.min(most, items.length) &&
          a.andMore(grouped(all - Math.min(most, items.length))),
      ];
      const { repeats, sharedCommitments: shared, unrevealed, gaps } = report;
      return present([
        ...some(
          repeats,
          counts.repeats,
          (repeat) =>
            pair(repeat.pair) + a.repeat(String(repeat.nonce), repeat.rows.map(place).join("; ")),
        ),
        ...some(shared, shared.length, (each) =>
          a.shared(
            each.serverSeedHash.slice(0, SHOWN_HASH),
            grouped(each.count),
            each.clientSeeds.map(reveal).join(comma),
          ),
        ),
        ...some(
          unrevealed,
          unrevealed.length,
          ({ rows, serverSeed, ...each }) =>
            pair(each.pair) +
            (serverSeed
              ? a.revealedElsewhere(grouped(rows), reveal(serverSeed))
              : a.unrevealed(grouped(rows))),
        ),
        ...some(
          gaps,
          counts.gaps,
          ({ from, to, ...gap }) =>
            pair(gap.pair) + a.gap(from === to ? String(from) : `${from}–${to}`),
        ),
        counts.gaps && a.gapNote,
      ]);
    },

    rules: report.assumptions.map(({ game, assumption, agreed, differed }) => {
      const rule = t.verdicts.assumptions[assumption];
      const tally = a.rule(grouped(agreed), grouped(differed));
      return `${gameName(games, game)}${colon}${rule} ${tally}`;
    }),

    luckTitle: ({ game, currency }: LuckGroup) =>
      present([gameName(games, game), reveal(currency)]).join(" · "),
    luck({ bets, wins, staked, returned, expected, chance, method, fair }: LuckGroup): string {
      const bound = chance === 1 ? a.luck.noBound : a.luck.bound(percent(chance ?? 1));
      return present([
        a.luck.totals(grouped(bets), grouped(wins), grouped(staked), grouped(returned)),
        expected &&
          a.luck.expected(
            grouped(
              Number(Number(expected).toPrecision(6)).toLocaleString("en", {
                useGrouping: false,
                maximumFractionDigits: 8,
              }),
            ),
          ),
        chance === null
          ? a.luck.unknown
          : method === "exact"
            ? a.luck.exact(percent(chance))
            : bound,
        fair && a.luck.fair,
      ]).join(" ");
    },
    luckNotes: present([
      a.luck.note,
      counts.leftOutOfLuck && a.luck.leftOut(grouped(counts.leftOutOfLuck)),
    ]),
  };
}

export type AuditProse = ReturnType<typeof auditProse>;
