/** What an audit says about seed pairs, as sentences. */
import type { AuditReport, PairId, PairReport, RowPlace } from "../generated.js";
import { grouped, present, readableTime, reveal } from "../text.js";
import { AUDIT } from "./audit.js";
import type { Messages } from "./index.js";

const SHOWN_HASH = 10;
const NAMED_GAPS = 3;

export function pairName(t: Messages, { serverSeedHash, clientSeed }: PairId): string {
  return (
    AUDIT[t.language].pair(serverSeedHash.slice(0, SHOWN_HASH), reveal(clientSeed)) + t.form.colon
  );
}

export function placeName(t: Messages, { file, line, record }: RowPlace): string {
  const a = AUDIT[t.language];
  return record ? a.record(reveal(file), record) : a.line(reveal(file), line);
}

/** The first lines, and then how many more of `all` there are. */
export function atMost(t: Messages, most: number, lines: string[], all = lines.length): string[] {
  const shown = lines.slice(0, most);
  return present([
    ...shown,
    all > shown.length && AUDIT[t.language].andMore(grouped(all - shown.length)),
  ]);
}

/** A line for each seed that is still secret. */
export function wantedSeeds(t: Messages, { unrevealed }: AuditReport): string[] {
  const a = AUDIT[t.language];
  const byHash = new Map<string, { bets: number; seed: string | null }>();
  for (const { pair, bets, rows, serverSeed: seed } of unrevealed) {
    const earlier = byHash.get(pair.serverSeedHash)?.bets ?? 0;
    byHash.set(pair.serverSeedHash, { bets: earlier + (bets ?? rows), seed });
  }
  return [...byHash].map(([hash, { bets, seed }]) =>
    present([a.wanted(bets, hash), seed && a.foundLate(reveal(seed))]).join(" · "),
  );
}

export function pairLines(t: Messages, report: AuditReport, most: number): string[] {
  const a = AUDIT[t.language];
  const { counts, gaps, sharedCommitments } = report;
  const time = (text: string) => reveal(readableTime(text));
  const span = ({ nonces, firstNonce, lastNonce, firstTime, lastTime, ...each }: PairReport) =>
    present([
      pairName(t, each.pair) + a.span(grouped(nonces), String(firstNonce), String(lastNonce)),
      firstTime && lastTime && a.dates(time(firstTime), time(lastTime)),
      each.currentNonce && a.covers(grouped(nonces), grouped(each.currentNonce)),
    ]).join(" ");
  const shared = sharedCommitments.map(({ serverSeedHash, count, clientSeeds }) =>
    a.shared(
      serverSeedHash.slice(0, SHOWN_HASH),
      grouped(count),
      clientSeeds.map(reveal).join(t.form.comma),
    ),
  );
  const ranges = gaps
    .slice(0, NAMED_GAPS)
    .map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  const examples = present([...ranges, counts.gaps > NAMED_GAPS && "…"]).join(t.form.comma);
  return present([
    ...atMost(t, most, report.pairs.slice(0, most).map(span), counts.pairs),
    ...atMost(t, most, shared),
    counts.gaps && a.gaps(counts.gaps, examples),
  ]);
}
