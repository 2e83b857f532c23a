/** Takes apart a workbook's format code, such as `"R$" #,##0.00;[Red]-0.00`. */

/** A code has a section each for positive numbers, negative ones and zero. A fourth is for text. */
const NUMBER_SECTIONS = 3;
/** A quotation mark or bracket that is never closed takes the rest, so that one pass is enough. */
const TOKEN = new RegExp(
  [
    /"(?<quoted>[^"]*)"?/,
    /\\(?<escaped>.)/,
    /\[\$(?<currency>[^\]-]*)[^\]]*\]?/,
    /\[(?<signs>[<>=]+)\s*(?<limit>-?[\d.]+)\]/,
    // Colours and padding.
    /\[[^\]]*\]?|[_*]./,
    /(?<date>s\.0+)/,
    /(?<digits>general|\.?[0#?][0#?,.]*(?:e[+-][0#]+|\/[\d#?]+)?)/,
    /(?<bare>.)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gisu",
);

export interface Section {
  /** Which values it is for, if it says so itself. */
  condition?: { signs: string; limit: number };
  /** The places for the number's digits, such as `#,##0.00`. */
  digits: string;
  /** The text that is written before, between and after those. */
  literals: string[];
  isDate: boolean;
  isPercent: boolean;
}

const blank = (): Section => ({ digits: "", literals: [""], isDate: false, isPercent: false });

export function sectionsOf(code: string): [Section, ...Section[]] {
  let section = blank();
  const sections: [Section, ...Section[]] = [section];
  for (const { groups = {} } of code.matchAll(TOKEN)) {
    const { quoted, escaped, currency, signs, limit, date, digits, bare } = groups;
    if (bare === ";") {
      if (sections.length === NUMBER_SECTIONS) break;
      section = blank();
      sections.push(section);
    } else if (signs) {
      section.condition = { signs, limit: Number(limit) };
    } else if (digits) {
      section.digits += digits;
      section.literals.push("");
    } else {
      section.isDate ||= /[ydhms]/i.test(date ?? bare ?? "");
      section.isPercent ||= bare === "%";
      section.literals.push(section.literals.pop() + (quoted ?? escaped ?? currency ?? bare ?? ""));
    }
  }
  // Beside digits, letters are a unit that lacks its quotation marks, as in `0.00 USD`.
  for (const each of sections) each.isDate &&= !each.digits;
  return sections;
}
