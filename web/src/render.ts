/** A report as sentences or as a picture. Neither needs a DOM or the wasm. */
import { betPicture, boardPicture } from "./documents/picture.js";
import { betSentences } from "./documents/sentences.js";
import { wrongType } from "./errors.js";
import type { AuditReport, Report } from "./generated.js";
import { auditSentences } from "./messages/describe-audit.js";
import { messagesIn } from "./messages/languages.js";
import { DEFAULT_OPERATOR, operatorOf } from "./operators.js";
import { DARK, LIGHT } from "./pictures/palette.js";

export { addLanguage, type Translation } from "./messages/languages.js";

export interface DescribeOptions {
  /** A language tag. English stands in for a language that is neither built in nor added. */
  lang?: string | undefined;
}

export interface SvgOptions extends DescribeOptions {
  /** `light` by default. */
  theme?: "light" | "dark" | undefined;
  /** The board alone, with no verdict and no inputs. */
  boardOnly?: boolean | undefined;
}

export interface Description {
  /** The verdict's heading, or an audit's answer. */
  headline: string;
  /** What the verdict means, and then the checks, the result, the caveats and the inputs.
   * For an audit, the next step comes first. */
  lines: string[];
}

function isAudit(report: Report | AuditReport): report is AuditReport {
  return Array.isArray((report as AuditReport | undefined)?.findings);
}

/** A request or a promise is easily passed in a report's place. */
function messagesAbout(report: Report, lang: string | undefined) {
  if (!report?.shownChecks || !report.gameName)
    throw wrongType("report", "a report on one bet", report);
  return messagesIn([lang], operatorOf(report.game));
}

/** The sentences that the page shows for this report, as plain text. */
export function describe(
  report: Report | AuditReport,
  { lang }: DescribeOptions = {},
): Description {
  if (isAudit(report)) return auditSentences(messagesIn([lang], DEFAULT_OPERATOR), report);
  return betSentences(messagesAbout(report, lang), report);
}

/** One standalone SVG picture of this report. */
export function toSvg(report: Report, { lang, theme, boardOnly }: SvgOptions = {}): string {
  const canvas = { t: messagesAbout(report, lang), report, ink: theme === "dark" ? DARK : LIGHT };
  return boardOnly ? boardPicture(canvas) : betPicture(canvas);
}
