/** Users' text, made safe to read. */

/** Characters that cannot be seen, could pass for a space, or could steer a terminal. */
const HIDDEN = /^ +| +$| {2,}|(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export interface Piece {
  text: string;
  isHidden: boolean;
}

function named(character: string): string {
  if (character === " ") return "␣";
  return `⟨U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}⟩`;
}

/** The text in pieces, with each hidden character spelled out. */
export function revealPieces(text: string): Piece[] {
  const pieces: Piece[] = [];
  let shown = 0;
  for (const { 0: hidden, index } of text.matchAll(HIDDEN)) {
    pieces.push({ text: text.slice(shown, index), isHidden: false });
    pieces.push({ text: [...hidden].map(named).join(""), isHidden: true });
    shown = index + hidden.length;
  }
  return [...pieces, { text: text.slice(shown), isHidden: false }];
}

export function reveal(text: string): string {
  return revealPieces(text)
    .map((piece) => piece.text)
    .join("");
}

export function hasHidden(text: string): boolean {
  return revealPieces(text).length > 1;
}

/** Whether it has letters that could be look-alikes of ASCII ones. */
export function hasNonAscii(text: string): boolean {
  return revealPieces(text).some((piece) => !piece.isHidden && /[^ -~]/.test(piece.text));
}

/** Puts commas between thousands. It ignores the locale, so a report is the same everywhere. */
export function grouped(number: number | string): string {
  return String(number).replace(/^-?\d{4,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/**
 * A number to so many significant digits, with no exponent if it is small. `toLocaleString` would
 * do, but its first call holds up a page while it loads the locale.
 */
export function significant(number: number, digits: number): string {
  const rounded = Number(number.toPrecision(digits));
  const spelledOut = (_: string, first: string, rest = "", places: string) =>
    `0.${"0".repeat(Number(places) - 1)}${first}${rest}`;
  return grouped(String(rounded).replace(/(\d)(?:\.(\d+))?e-(\d+)/, spelledOut));
}

/** A chance as a percentage. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 1e-6) return "< 0.0001%";
  return `${Number((100 * chance).toPrecision(chance > 0.99 ? 6 : 3))}%`;
}

/** A moment in UTC, to the minute, as in `2026-12-25T16:40Z`. */
export function timestamp(date: Date): string {
  return `${date.toISOString().slice(0, 16)}Z`;
}

/** A timestamp as people read it. It stays in UTC, so that two people see the same. */
export function timeText(stamp: string): string {
  return stamp.replace("T", " ").replace("Z", " UTC");
}

/** A bet's time. Some records give it in milliseconds or seconds since 1970. */
export function readableTime(time: string): string {
  if (!/^1\d{9}(\d{3})?$/.test(time)) return time;
  const date = new Date(Number(time.padEnd(13, "0"))).toISOString();
  return `${date.slice(0, 10)} ${date.slice(11, 19)} UTC`;
}

/** A sum with its currency, which may be empty. */
export function money(sum: string, currency: string): string {
  return present([grouped(sum), reveal(currency)]).join(" ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The number that the digits of a whole number make, whatever their width and the marks between. */
export function digitsIn(text: string): number {
  return Number(text.normalize("NFKC").replace(/\D/g, ""));
}

/** The lines that have something to say. */
export function present(lines: (string | false | null | undefined | 0)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}
