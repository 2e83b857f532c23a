/** A report's codes as sentences, for the element, the saved reports and the command line. */
import { entries } from "../form.js";
import type {
  Check,
  Difference,
  Game,
  Hint,
  Key,
  Payout,
  Report,
  Value,
  WalkReport,
} from "../generated.js";
import { GAME_NAMES, ROLES } from "../generated.js";
import { casinoOf, gameTitle } from "../operators.js";
import {
  capitalised,
  grouped,
  hasHidden,
  hasNonAscii,
  percent,
  readableTime,
  reveal,
} from "../text.js";
import { type Messages, word } from "./index.js";

/** An exact fraction with more characters than this is left out, and only the decimal is shown. */
const MAX_FRACTION = 40;
/** Differences beyond this many are only counted. */
const MAX_NAMED_DIFFERENCES = 3;
const WORDED: readonly Key[] = [
  "mode",
  "difficulty",
  "direction",
  "risk",
  "side",
  "dealOrder",
  "formula",
  "chain",
  "source",
  "condition",
  "bonusBuy",
];

export function label(t: Messages, key: Key): string {
  return t.fields.texts[key][0];
}

/** A field's text, with a choice in the reader's language. Seeds are never translated. */
export function fieldText(t: Messages, key: Key, text: string): string {
  if (key === "time") return readableTime(text);
  if (key === "currency") return text.toUpperCase();
  return WORDED.includes(key) ? word(t, text) : text;
}

/** A result or claim in its text form. */
export function valueText(t: Messages, value: Value): string {
  if (value === null) return "";
  if (typeof value !== "object") return word(t, String(value));
  const items = Object.values(value).filter((item) => item !== null);
  return items.map((item) => valueText(t, item)).join(items.some(Array.isArray) ? " / " : " ");
}

export function describeHint(t: Messages, hint: Hint): string {
  const fixed = hint.field && hint.fix?.[hint.field];
  const text = t.hints.codes[hint.code]({
    field: hint.field ? label(t, hint.field) : "",
    value:
      hint.code === "game_meant"
        ? `${gameName(fixed ?? "")} (${fixed})`
        : hint.field && fixed
          ? reveal(fieldText(t, hint.field, fixed))
          : "",
    isRecount: hint.field === "claimed" || hint.field === "picks",
    nonce: String(hint.nonce),
    round: grouped(hint.round ?? ""),
    chain: hint.chain ?? "",
    steps: grouped(hint.steps ?? ""),
    edges: hint.edges ?? [],
    casino: casinoOf(hint.fix?.game),
  });
  const unmeasured = hint.field && ROLES[hint.field] === "play" ? t.hints.mayBeCoincidence : "";
  const chance = hint.chance === undefined ? unmeasured : t.hints.coincidence(percent(hint.chance));
  return text + chance + (hint.code === "wrong_nonce" && !hint.fix ? t.hints.casinosNonce : "");
}

/** A slip as a question that its correction answers. */
export function describeSlip(
  t: Messages,
  { code, field, fix, nonce, round }: Hint,
): string | undefined {
  const { didYouMean } = t.hints;
  const value = field && fix?.[field];
  if (code === "seeds_swapped") return didYouMean.swapped;
  if (code === "other_operator") return didYouMean.casino(casinoOf(fix?.game));
  if (nonce !== undefined) return didYouMean.bet(String(nonce));
  if (field === "round") return didYouMean.round(grouped(round ?? value ?? ""));
  return value ? didYouMean.value(label(t, field), reveal(fieldText(t, field, value))) : undefined;
}

/**
 * The heading of a verdict and the sentence under it. Where slips explain what differs, their hints
 * are the `lead`, which goes between the two. Otherwise the hints are `remarks` under the checks.
 */
export function describeVerdict(t: Messages, { verdict, explained, hints, checks }: Report) {
  const v = t.verdicts;
  const isOnlyPayout = verdict === "mismatch" && checks.result === "pass";
  const meaning = isOnlyPayout ? v.paidWrongly : v.meanings[verdict];
  return explained
    ? { title: v.slipTitle, lead: hints, meaning: v.slipMeaning(v.titles[verdict]), remarks: [] }
    : { title: v.titles[verdict], lead: [], meaning, remarks: hints };
}

/** All that goes under a verdict's heading, as one paragraph. */
export function describeMeaning(t: Messages, report: Report): string {
  const { lead, meaning } = describeVerdict(t, report);
  return [...lead.map((hint) => describeHint(t, hint)), meaning].join(" ");
}

export function describeWalk(
  t: Messages,
  { round, steps, stoppedAt, stoppedAtRound }: WalkReport,
): string {
  if (round === null || !stoppedAt) return "";
  const stop = t.verdicts.stops[stoppedAt];
  if (steps === 0) return t.verdicts.isKnown(grouped(round), stop);
  return t.verdicts.walked(grouped(round), grouped(steps), stop, grouped(stoppedAtRound ?? 0));
}

export type Kind = Report["drawing"]["game"];

/** On a board, what a tile is called, and what is on one that was drawn and on any other. */
function tilesOf({ boards, further, guide }: Messages, kind: Kind | undefined) {
  const all = {
    mines: { name: boards.tile, drawn: boards.mine, other: boards.gem },
    tower: { name: boards.column, drawn: boards.key, other: boards.apple },
    moles: { name: further.moles.hole, drawn: further.moles.mole, other: further.moles.empty },
    "floor-is-lava": { name: boards.tile, drawn: guide.marking.lava, other: boards.standing },
  };
  return kind && kind in all ? all[kind as keyof typeof all] : undefined;
}

function describeDifference(t: Messages, difference: Difference, kind?: Kind): string {
  const { part, partNumber, place, shown, computed, isAbsent } = difference;
  const [v, { comma, colon }] = [t.verdicts, t.form];
  const partName = kind === "moles" ? "round" : part;
  const where = [partName && v.parts[partName](partNumber ?? 0), place && v.place(place)].filter(
    Boolean,
  );
  const tiles = tilesOf(t, kind);
  if (tiles) {
    const [saw, given] = isAbsent ? [tiles.other, tiles.drawn] : [tiles.drawn, tiles.other];
    return [...where, tiles.name(Number(shown))].join(comma) + colon + v.sawOnTile(saw, given);
  }
  const stray = isAbsent ? v.notSeen : v.notGiven;
  const what =
    computed === null
      ? stray(valueText(t, shown))
      : v.differs(valueText(t, shown)) + comma + v.computed(valueText(t, computed));
  return where.length > 0 ? where.join(comma) + colon + what : what;
}

/** Says which claimed values differ. It is empty if none is singled out. */
export function describeDifferences(t: Messages, differences: Difference[], kind?: Kind): string {
  // The stray values of one set are named together.
  const isStray = (each: Difference) => !each.part && !each.isAbsent && each.computed === null;
  if (differences.length > 0 && differences.every(isStray) && !tilesOf(t, kind))
    return t.verdicts.notGiven(differences.map(({ shown }) => valueText(t, shown)).join(" "));
  const named = differences.slice(0, MAX_NAMED_DIFFERENCES);
  const more = differences.length - named.length;
  const lines = named.map((difference) => describeDifference(t, difference, kind));
  return [...lines, ...(more > 0 ? [t.verdicts.moreDifferences(more)] : [])].join(t.form.semicolon);
}

function describeWeakAgreement(t: Messages, { chanceOfAgreeing: chance }: Report): string {
  if (chance === null) return "";
  if (chance > 0.5) return t.verdicts.veryWeakAgreement(`${Math.round(100 * chance)}%`);
  return t.verdicts.weakAgreement(String(Math.round(1 / chance)));
}

export function describeSuspects(
  t: Messages,
  { suspects, explained }: Pick<Report, "suspects" | "explained">,
): string {
  const names = suspects.map((key) => `“${label(t, key)}”`).join(t.form.comma);
  return names && !explained ? t.hints.suspects(names) : "";
}

function describePayoutCheck(t: Messages, report: Report): string {
  const difference = (report.payout ?? report.shownPayout)?.difference;
  const agrees = report.shownChecks.payout === "pass" ? t.payout.agrees : "";
  const text = difference ? t.payout.differences[difference] : agrees;
  return text && report.payoutAsShown ? text + t.form.comma + t.verdicts.asShown : text;
}

function describeResultCheck(t: Messages, report: Report): string {
  const { checks, confirmedByEye, missing, differences, claimed, drawing } = report;
  const v = t.verdicts;
  if (checks.result === "pass") {
    if (confirmedByEye) return v.byEye;
    return missing.includes("whole_claim") ? v.agrees + v.asFarAsEntered : v.agrees;
  }
  if ((drawing.game === "chicken" || drawing.game === "pump") && differences.length > 0) {
    const differs = drawing.game === "pump" ? t.further.pump.differs : v.safeLanes;
    return differs(valueText(t, claimed), String(drawing.board.danger));
  }
  return describeDifferences(t, differences, drawing.game) || v.differs(valueText(t, claimed));
}

export interface CheckLine {
  id: keyof Report["checks"];
  name: string;
  check: Check;
  state: string;
  detail: string;
}

export function describeChecks(t: Messages, report: Report): CheckLine[] {
  const { checks, walk, inputs, missing } = report;
  const v = t.verdicts;
  // Until the anchor's round is known, the walk cannot say which round this is.
  const walked = walk && !missing.includes("anchor_round") ? describeWalk(t, walk) : "";
  const details = {
    commitment: inputs.gameHash ? walked : v.seed[checks.commitment],
    result: checks.result === "unchecked" ? "" : describeResultCheck(t, report),
    payout: describePayoutCheck(t, report),
  };
  const shown = report.shownChecks;
  return (["commitment", "result", "payout"] as const).flatMap((id) => {
    const check = shown[id];
    const detail = shown.isMoot && id !== "commitment" ? v.nothingFollows : details[id];
    return check ? [{ id, name: v.names[id], check, state: v.states[check], detail }] : [];
  });
}

export function describeOverrides(t: Messages, { overrides, inputs }: Report): string {
  const each = overrides.map(
    (key) => `${label(t, key)} = ${reveal(fieldText(t, key, inputs[key] ?? ""))}`,
  );
  return each.length > 0 ? t.verdicts.overridden(each.join(t.form.comma)) : "";
}

export function describePayout(t: Messages, payout: Payout): [name: string, value: string][] {
  const p = t.payout;
  const outcome = p.outcomes[payout.outcome];
  const isSettled = payout.outcome !== "unfinished" && payout.outcome !== "impossible";
  const exactly = (fraction: string | null) =>
    fraction?.includes("/") && fraction.length <= MAX_FRACTION ? p.exactly(fraction) : "";
  const rows: [string, string | false | null][] = [
    [
      p.outcome,
      payout.step && payout.outcome !== "unfinished" ? p.atStep(outcome, payout.step) : outcome,
    ],
    [
      payout.fair && payout.outcome === "won" ? p.fairMultiplier : p.multiplier,
      isSettled && `${grouped(payout.multiplier)}×${exactly(payout.exact)}`,
    ],
    [
      payout.outcome === "lost" && payout.table.length === 0 ? p.chanceOfWin : p.chance,
      isSettled && payout.chance !== null && percent(payout.chance) + exactly(payout.exactChance),
    ],
    [p.edge, payout.edge && `${payout.edge}%`],
    [
      p.impliedEdge,
      (payout.fair || payout.difference) && payout.impliedEdge && `${payout.impliedEdge}%`,
    ],
    [p.staked, payout.staked && grouped(payout.staked)],
    [
      p.due,
      isSettled && !(payout.fair && payout.outcome === "won") && payout.due && grouped(payout.due),
    ],
    [p.owed, payout.owed && grouped(payout.owed)],
  ];
  return rows.filter((row): row is [string, string] => Boolean(row[1]));
}

/** A game that we do not check goes by the name that its casino gives it. */
export function gameName(id: string): string {
  return gameTitle(id, GAME_NAMES[id as Game] ?? capitalised(id.slice(id.indexOf("/") + 1)));
}

/** Each input's label, flags and text. The text is not yet made safe to read. */
export function describeInputs(
  t: Messages,
  { inputs, game, gameName }: Pick<Report, "inputs" | "game" | "gameName">,
) {
  // An unrevealed seed has its hash in its place, and must not read as a seed.
  const isShown = ([key, text]: [Key, string]) =>
    key !== "serverSeed" || text !== inputs.serverSeedHash;
  const labelsFirst = ([a]: [Key, string], [b]: [Key, string]) =>
    Number(ROLES[b] === "label") - Number(ROLES[a] === "label");
  const fields = entries(inputs)
    .filter(isShown)
    .sort(labelsFirst)
    .map(([key, text]) => ({
      name: label(t, key),
      text: key === "game" ? gameName : fieldText(t, key, text),
      flags: flagsOf(t, key, text),
    }));
  return [{ name: t.verdicts.casino, text: casinoOf(game), flags: "" }, ...fields];
}

/** Tells the reader to compare the inputs with their own record. */
export function adviceOnInputs(t: Messages, { inputs }: Report): string {
  return inputs.gameHash ? t.verdicts.compareRound : t.verdicts.compareInputs;
}

/** Warnings about invisible or non-ASCII characters in a value that is hashed byte for byte. */
export function flagsOf(t: Messages, key: Key, text: string): string {
  if (key !== "serverSeed" && key !== "clientSeed" && key !== "blockHash") return "";
  const flags = [hasHidden(text) && t.verdicts.hidden, hasNonAscii(text) && t.verdicts.nonAscii];
  return flags.filter(Boolean).join(t.form.comma);
}

/** The verdict's caveats: overridden defaults, assumed rules, and a derived terminating hash. */
export function describeBasis(t: Messages, report: Report): string[] {
  const v = t.verdicts;
  const assumed = report.assumptions.map((rule) => `${v.assumed} ${v.assumptions[rule]}`);
  const isBuiltIn = report.walk?.linked && !report.overrides.includes("anchorHash");
  return [
    describeWeakAgreement(t, report),
    describeSuspects(t, report),
    describeOverrides(t, report),
    ...assumed,
    isBuiltIn ? v.derived : "",
  ].filter(Boolean);
}

/** What a verdict still needs, for a reader who has no form to enter it in. */
export function describeLacks(t: Messages, { verdict, missing }: Report): string[] {
  const lacks = missing.map((lack) => t.verdicts.lacks[lack]).join(t.form.semicolon);
  return verdict === "incomplete" && lacks ? [t.verdicts.notGivenHere(lacks)] : [];
}

/** The hints, missing inputs and caveats as one list, for a report in plain text or print. */
export function describeNotes(t: Messages, report: Report): string[] {
  return [
    ...describeVerdict(t, report).remarks.map((hint) => describeHint(t, hint)),
    ...report.missing.map((lack) => t.verdicts.missing[lack]),
    ...describeBasis(t, report),
  ];
}
