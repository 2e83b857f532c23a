/** A workbook's numbers as text. A cell's format adds to its digits, and never takes any away. */

/** A spreadsheet keeps this many digits. Any more are the error of a float. */
const DIGITS = 15;
const MS_IN_DAY = 86_400_000;
/** The formats that a workbook names only by number, as far as they change a cell's text. */
const BUILT_IN: [from: number, to: number, code: string][] = [
  [2, 2, "0.00"],
  [4, 4, "0.00"],
  [7, 8, "0.00"],
  [9, 9, "0%"],
  [10, 10, "0.00%"],
  [14, 22, "yyyy"],
  [27, 36, "yyyy"],
  [39, 40, "0.00"],
  [43, 44, "0.00"],
  [45, 47, "yyyy"],
  [50, 58, "yyyy"],
];
const LITERALS = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$€£¥x×])|\[[^\]]*\]|[_*]./gu;
const CONDITION = /\[([<>=]+)\s*(-?[\d.]+)\]/;

export type NumberFormat = (value: number) => string;

export function builtInCode(id: number): string {
  return BUILT_IN.find(([from, to]) => from <= id && id <= to)?.[2] ?? "";
}

/** A number too long to be whole is written with an exponent, so that the core sees the harm. */
export function plainNumber(value: number): string {
  const kept = Number(value.toPrecision(DIGITS));
  return Math.abs(kept) < 10 ** DIGITS ? String(kept) : kept.toExponential().toUpperCase();
}

/**
 * The decimals of a figure say how exact it is, so zeros are added up to those that are shown.
 * Decimals that the format hides are kept, since rounding could hide a short payment.
 */
function withDecimals(value: number, decimals: number): string {
  const plain = plainNumber(value);
  if (decimals === 0 || plain.includes("E")) return plain;
  const [, sign, digits = "", exponent] = plain.match(/^(-?)(.*)e-(\d+)$/) ?? [];
  const text = exponent
    ? `${sign}0.${"0".repeat(Number(exponent) - 1)}${digits.replace(".", "")}`
    : plain;
  const [whole, fraction = ""] = text.split(".");
  return `${whole}.${fraction.padEnd(decimals, "0")}`;
}

/** How many decimals a format always shows for a value. Its sections are for different values. */
function shownDecimals(code: string): (value: number) => number {
  const usual = CONDITION.test(code) ? [] : ["[>0]", "[<0]"];
  const sections = code.split(";").map((section, index) => {
    const [, signs = "<=>", limit = 0] = (usual[index] ?? section).match(CONDITION) ?? [];
    const pattern = section.replace(LITERALS, "");
    const decimals = /e[+-]/i.test(pattern) ? 0 : (pattern.match(/\.(0*)/)?.[1]?.length ?? 0);
    return { signs, limit: Number(limit), decimals, hasDigits: /[0#]|general/i.test(pattern) };
  });
  return (value) => {
    const own = sections.find(({ signs, limit }) =>
      signs.includes(value < limit ? "<" : value > limit ? ">" : "="),
    );
    return (own?.hasDigits ? own : sections[0])?.decimals ?? 0;
  };
}

/** `startsIn1904` says that the workbook counts its days from 1904, as old Macs did. */
export function numberFormat(code: string, startsIn1904: boolean): NumberFormat {
  const positive = code.split(";")[0] ?? "";
  const pattern = positive.replace(LITERALS, "").replace(/general/i, "");
  const unit = [...positive.matchAll(LITERALS)].map((parts) => parts.slice(1).join("")).join("");
  if (/[ydhms]/i.test(pattern)) {
    const epoch = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    return (days) => {
      const date = new Date(epoch + Math.round((days * MS_IN_DAY) / 1000) * 1000);
      return date.toJSON()?.replace("T", " ").replace(".000Z", "") ?? plainNumber(days);
    };
  }
  const decimals = shownDecimals(code);
  if (pattern.includes("%")) return (value) => `${withDecimals(100 * value, decimals(value))}%`;
  if (/^0{2,}$/.test(pattern) && !unit)
    return (value) =>
      plainNumber(value).replace(/^\d+$/, (all) => all.padStart(pattern.length, "0"));
  const suffix = unit.trim() && ` ${unit.trim()}`;
  return (value) => withDecimals(value, decimals(value)) + suffix;
}
