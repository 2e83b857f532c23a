/** What the element has to tell the user now. The form and the answer both go by this. */
import { type ErrorDetails, isOnlyEmpty } from "../errors.js";
import type { Key, Report } from "../generated.js";
import type { Session } from "./session.js";

export type Standing =
  /** The paste box holds something that could not be used. */
  | { is: "unread" }
  /** Something differs or is wrong, but a value is half typed. */
  | { is: "typing" }
  /** The round's hash is being worked out from a later one. */
  | { is: "finding" }
  | { is: "wrong"; errors: [Key | undefined, ErrorDetails][] }
  /** There is a hash, and its seed is still secret. A report then checks only the payout. */
  | { is: "hash"; report?: Report; isPaidWrongly: boolean }
  | { is: "lacking"; keys: Key[] }
  /** The user is correcting the picture. The verdict waits until they have done. */
  | { is: "marking"; report?: Report }
  /** The result is drawn, and the user has not said what they saw. */
  | { is: "asking"; report: Report }
  | { is: "judged"; report: Report };

function differs({ tone, checks }: Report): boolean {
  return [tone, checks.result, checks.payout].some(
    (check) => check === "fail" || check === "inconclusive",
  );
}

export function standingOf(session: Session): Standing {
  const { form, evaluation, paster, typing } = session;
  const { report } = evaluation;
  const errors = [...evaluation.errors];
  const wrong = errors.filter(([, error]) => !isOnlyEmpty(error));
  if (paster.isPending) return { is: "unread" };
  if (session.display.isMarking && evaluation.drawable?.revealed) return { is: "marking", report };
  if (typing.key && (wrong.length > 0 || (report && differs(report)))) return { is: "typing" };
  if (!report && session.walk.isRunning) return { is: "finding" };
  if (wrong.length > 0) return { is: "wrong", errors: wrong };
  const isSecret = report ? !report.revealed : form.serverSeedHash && !form.serverSeed;
  if (isSecret && !session.game?.chained)
    return { is: "hash", report, isPaidWrongly: report?.tone === "inconclusive" };
  if (!report) return { is: "lacking", keys: errors.flatMap(([key]) => key ?? []) };
  return {
    is: report.missing.includes("claimed") && !differs(report) ? "asking" : "judged",
    report,
  };
}
