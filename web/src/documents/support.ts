/** The message that a player can send to the casino's support about a bet that differs. */
import type { Report } from "../generated.js";
import { describeChecks, describeInputs } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { describePicture } from "../pictures/index.js";
import { reveal } from "../text.js";

export function supportMessage(t: Messages, report: Report, link: string): string {
  const { opening, request } = t.guide.dispute;
  const { colon } = t.form;
  const inputs = describeInputs(t, report).map(({ name, text }) => name + colon + reveal(text));
  const failed = describeChecks(t, report).filter(({ check }) => check === "fail");
  const findings = failed.map(({ name, state, detail }) => name + colon + (detail || state));
  const result = report.shownChecks.isMoot ? [] : [describePicture(t, report)];
  const paragraphs = [[opening], inputs, [...findings, ...result], [request]];
  if (/^https?:/.test(link)) paragraphs.push([link]);
  return paragraphs.map((lines) => lines.join("\n")).join("\n\n");
}
