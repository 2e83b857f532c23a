/** Takes an audit's report from its runner. The findings can be megabytes long, so they come in pieces. */
import type { AuditReport } from "../generated.js";
import type { Runner } from "../workers/runner.js";
import { takingTurns } from "../workers/turns.js";
import { unlessAborted } from "../workers/watch.js";

/** It stops the runner, so that the audit's memory is free before the findings take theirs. */
export async function takeReport(runner: Runner, signal?: AbortSignal): Promise<AuditReport> {
  const report: AuditReport = JSON.parse(await unlessAborted(runner.call("finishAudit"), signal));
  const nextPiece = () => unlessAborted(runner.call("nextFindings"), signal);
  const pieces: Uint8Array[] = [];
  for (let piece = await nextPiece(); piece; piece = await nextPiece()) pieces.push(piece);
  runner.stop();
  const [decoder, giveWay] = [new TextDecoder(), takingTurns()];
  for (const piece of pieces) {
    report.findings.push(...JSON.parse(decoder.decode(piece)));
    await unlessAborted(giveWay(), signal);
  }
  return report;
}
