/** The message that a player can send to the casino's support about a bet that differs. */
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { describePicture } from "../pictures/index.js";
import { checkSentences, inputSentences } from "./sentences.js";

export function supportMessage(t: Messages, report: Report, link: string): string {
  const { opening, request } = t.guide.dispute;
  const inputs = inputSentences(t, report).map((row) => row.join(t.form.colon));
  const findings = checkSentences(t, report).flatMap(({ check, text }) =>
    check === "fail" ? text : [],
  );
  const result = report.shownChecks.isMoot ? [] : [describePicture(t, report)];
  const paragraphs = [[opening], inputs, [...findings, ...result], [request]];
  if (/^https?:/.test(link)) paragraphs.push([link]);
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}
