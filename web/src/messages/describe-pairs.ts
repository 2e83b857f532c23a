/** What an audit says about seed pairs, as sentences. */
import type { AuditReport, PairId, PairReport, RowPlace } from "../generated.js";
import { grouped, present, reveal } from "../text.js";
import { AUDIT } from "./audit.js";
import type { Messages } from "./index.js";

const SHOWN_HASH = 10;

/** Some records give their times in milliseconds or seconds since 1970. */
function readableTime(time: string): string {
  if (!/^1\d{9}(\d{3})?$/.test(time)) return reveal(time);
  const date = new Date(Number(time.padEnd(13, "0"))).toISOString();
  return `${date.slice(0, 10)} ${date.slice(11, 19)} UTC`;
}

export function pairsProse(t: Messages, report: AuditReport) {
  const a = AUDIT[t.language];
  const { counts } = report;
  const { colon, comma } = t.form;
  const pair = ({ serverSeedHash, clientSeed }: PairId) =>
    a.pair(serverSeedHash.slice(0, SHOWN_HASH), reveal(clientSeed)) + colon;
  const place = ({ file, line, record }: RowPlace) =>
    record === null ? a.line(reveal(file), line) : a.record(reveal(file), record);
  const span = ({ nonces, firstNonce, lastNonce, firstTime, lastTime, ...each }: PairReport) =>
    present([
      pair(each.pair) + a.span(grouped(nonces), String(firstNonce), String(lastNonce)),
      firstTime && lastTime && a.dates(readableTime(firstTime), readableTime(lastTime)),
      each.currentNonce !== null && a.covers(grouped(nonces), grouped(each.currentNonce)),
    ]).join(" ");
  const atMost =
    (most: number) =>
    <Item>(items: Item[], all: number, line: (item: Item) => string) => [
      ...items.slice(0, most).map(line),
      all > Math.min(most, items.length) && a.andMore(grouped(all - Math.min(most, items.length))),
    ];

  return {
    name: pair,
    place,
    span,
    spans: (most: number) => present(atMost(most)(report.pairs, counts.pairs, span)),
    /** At most `most` lines of each kind. */
    remarks(most: number): string[] {
      const some = atMost(most);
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
              : a.unrevealed(grouped(rows), each.pair.serverSeedHash)),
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
  };
}
