/** A report as sentences or as a picture. Neither needs a DOM or the wasm. */
import { betPicture, boardPicture } from "./documents/picture.js";
import { betSentences } from "./documents/sentences.js";
import { wrongType } from "./errors.js";
import type { Report } from "./generated.js";
import { messagesIn } from "./messages/languages.js";
import { operatorOf } from "./operators.js";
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
  /** The verdict's heading. */
  headline: string;
  /** What the verdict means, and then the checks, the result, the caveats and the inputs. */
  lines: string[];
}

/** A request or a promise is easily passed in a report's place. */
function messagesAbout(report: Report, lang: string | undefined) {
  if (!report?.shownChecks || !report.gameName)
    throw wrongType("report", "a report on one bet", report);
  return messagesIn([lang], operatorOf(report.game));
}

/** The sentences that the page shows for this report, as plain text. */
export function describe(report: Report, { lang }: DescribeOptions = {}): Description {
  return betSentences(messagesAbout(report, lang), report);
}

/** One standalone SVG picture of this report. */
export function toSvg(report: Report, { lang, theme, boardOnly }: SvgOptions = {}): string {
  const canvas = { t: messagesAbout(report, lang), report, ink: theme === "dark" ? DARK : LIGHT };
  return boardOnly ? boardPicture(canvas) : betPicture(canvas);
}
