/** Takes an audit's report from its runner. The findings can be megabytes long, so they come in pieces. */
import type { AuditReport } from "../generated.js";
import { type CaseOptions, ON_CASE } from "../internal.js";
import type { Runner } from "../workers/runner.js";
import { takingTurns } from "../workers/turns.js";
import { unlessAborted } from "../workers/watch.js";
import { pack } from "./packed-case.js";

/** It stops the runner, so that the audit's memory is free before the findings take theirs. */
export async function takeReport(runner: Runner, options: CaseOptions): Promise<AuditReport> {
  const { signal } = options;
  const report: AuditReport = JSON.parse(await unlessAborted(runner.call("finishAudit"), signal));
  const nextPiece = () => unlessAborted(runner.call("nextFindings"), signal);
  const pieces: Uint8Array[] = [];
  for (let piece = await nextPiece(); piece; piece = await nextPiece()) pieces.push(piece);
  const carried = await unlessAborted(runner.call("takeCase"), signal);
  runner.stop();
  if (carried) options[ON_CASE]?.(await pack(carried as Uint8Array<ArrayBuffer>));
  const [decoder, giveWay] = [new TextDecoder(), takingTurns()];
  for (const piece of pieces) {
    report.findings.push(...JSON.parse(decoder.decode(piece)));
    await unlessAborted(giveWay(), signal);
  }
  return report;
}
