/** A workbook's numbers as text. A cell's format adds to its digits, and never takes any away. */
import { type Section, sectionsOf } from "./format-code.js";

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
/** A word of a unit, such as `R$`, `zł` or `kr.`. What is left of a literal is signs and spacing. */
const UNIT_WORD = /[\p{L}\p{Sc}%×][\p{L}\p{M}\p{Sc}.]*/gu;
/** By how many times a format divides by a thousand. */
const SCALE_NAMES = [undefined, /^\s*k(?!\p{L})/iu, /^\s*m(?!\p{L})/iu];
const USUAL_CONDITIONS = [
  { signs: ">", limit: 0 },
  { signs: "<", limit: 0 },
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

function dateFormat(startsIn1904: boolean): NumberFormat {
  const epoch = startsIn1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (days) => {
    const date = new Date(epoch + Math.round((days * MS_IN_DAY) / 1000) * 1000);
    return date.toJSON()?.replace("T", " ").replace(".000Z", "") ?? plainNumber(days);
  };
}

/**
 * For a cell that shows another number than it holds. To believe either could pass a short payment
 * or accuse a full one, so the core is given a spreadsheet's error.
 */
const disguised: NumberFormat = (value) => `#VALUE! ${plainNumber(value)}`;

function digitsFormat({ digits, literals, isPercent }: Section): NumberFormat {
  const [before = "", after = "", between] = [literals[0], literals.at(-1), literals.slice(1, -1)];
  // Each comma that no digit follows divides by a thousand, so `0.0,"K"` shows 5000 as 5.0K.
  const scale = digits.match(/,(?!,*[0#?])/g)?.length ?? 0;
  const scaleName = SCALE_NAMES[scale]?.exec(after)?.[0] ?? "";
  const addsFigures = /\p{N}/u.test(literals.join("")) || between.join("").includes(".");
  if (addsFigures || (scale > 0 && !scaleName)) return disguised;

  const shownDecimals = /e[+-]/i.test(digits) ? 0 : (digits.match(/\.(0*)/)?.[1]?.length ?? 0);
  const decimals = Math.max(shownDecimals - 3 * scale, 0);
  if (isPercent) return (value) => `${withDecimals(100 * value, decimals)}%`;
  // As in text, the unit of `$5 USD` is the one after the number.
  const words = after.slice(scaleName.length).match(UNIT_WORD) ?? before.match(UNIT_WORD);
  if (words) return (value) => [withDecimals(value, decimals), ...words].join(" ");
  if (/^0{2,}$/.test(digits))
    return (value) =>
      plainNumber(value).replace(/^\d+$/, (all) => all.padStart(digits.length, "0"));
  return (value) => withDecimals(value, decimals);
}

/** `startsIn1904` says that the workbook counts its days from 1904, as old Macs did. */
export function numberFormat(code: string, startsIn1904: boolean): NumberFormat {
  const sections = sectionsOf(code);
  const formatOf = (section: Section, otherwise: NumberFormat): NumberFormat => {
    if (section.isDate) return dateFormat(startsIn1904);
    if (section.digits) return digitsFormat(section);
    // Text stands in the number's place, as `-` or `0` does for zero.
    const figure = section.literals.join("").match(/\p{N}.*/u)?.[0];
    return (value) =>
      (figure && Number.parseFloat(figure) !== value ? disguised : otherwise)(value);
  };
  const first = formatOf(sections[0], plainNumber);
  const usual = sections.some(({ condition }) => condition) ? [] : USUAL_CONDITIONS;
  const choices = sections.map((section, index) => ({
    ...(section.condition ?? usual[index] ?? { signs: "<=>", limit: 0 }),
    format: formatOf(section, first),
  }));
  return (value) => {
    const own = choices.find(({ signs, limit }) =>
      signs.includes(value < limit ? "<" : value > limit ? ">" : "="),
    );
    return (own?.format ?? first)(value);
  };
}
