/** A workbook's numbers as text. A cell's format is followed where it changes what it means. */

/** A spreadsheet keeps this many digits. Any more are the error of a float. */
const DIGITS = 15;
const MS_IN_DAY = 86_400_000;
/** The formats that a workbook names only by number: percentages, dates and times. */
const BUILT_IN: [from: number, to: number, code: string][] = [
  [9, 10, "0%"],
  [14, 22, "yyyy"],
  [27, 36, "yyyy"],
  [45, 47, "yyyy"],
  [50, 58, "yyyy"],
];

export type NumberFormat = (value: number) => string;

export function builtInCode(id: number): string {
  return BUILT_IN.find(([from, to]) => from <= id && id <= to)?.[2] ?? "";
}

/** A number too long to be whole is written with an exponent, so that the core sees the harm. */
export function plainNumber(value: number): string {
  const kept = Number(value.toPrecision(DIGITS));
  return Math.abs(kept) < 10 ** DIGITS ? String(kept) : kept.toExponential().toUpperCase();
}

/** `startsIn1904` says that the workbook counts its days from 1904, as old Macs did. */
export function numberFormat(code: string, startsIn1904: boolean): NumberFormat {
  const literals = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$€£¥x×])|\[[^\]]*\]|[_*]./gu;
  const positive = code.split(";")[0] ?? "";
  const pattern = positive.replace(literals, "").replace(/general/i, "");
  const unit = [...positive.matchAll(literals)].map((parts) => parts.slice(1).join("")).join("");
  if (/[ydhms]/i.test(pattern)) {
    const epoch = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    return (days) => {
      const date = new Date(epoch + Math.round((days * MS_IN_DAY) / 1000) * 1000);
      return date.toJSON()?.replace("T", " ").replace(".000Z", "") ?? plainNumber(days);
    };
  }
  if (pattern.includes("%")) return (value) => `${plainNumber(100 * value)}%`;
  if (/^0{2,}$/.test(pattern) && !unit)
    return (value) =>
      plainNumber(value).replace(/^\d+$/, (all) => all.padStart(pattern.length, "0"));
  return unit.trim() ? (value) => `${plainNumber(value)} ${unit.trim()}` : plainNumber;
}
