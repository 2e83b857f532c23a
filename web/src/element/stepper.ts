/** Buttons that go to the bet before or after. */
import { html, nothing, type TemplateResult } from "lit-html";
import { pick, toRequest } from "../form.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import type { ListRequest } from "../types.js";
import { button } from "../views/parts.js";
import type { Session } from "./session.js";

/** A round's hash gives the rounds before it, and never a later one. */
async function toPreviousRound(session: Session, { inputs, walk }: Report): Promise<void> {
  if (!session.form.gameHash) return session.step({ round: String(Number(inputs.round) - 1) });
  const chain = toRequest<ListRequest>(pick(inputs, ["gameHash"]));
  const request = { ...chain, count: 2, hashEvery: 1 };
  const { hashes } = await session.verifier.listRounds(request, { workers: 0 });
  const round = walk?.linked && inputs.round ? walk.round : Number(inputs.round);
  session.step({ gameHash: hashes[1], round: round ? String(round - 1) : "" });
}

export function stepper(t: Messages, session: Session, report: Report): TemplateResult {
  const { nonce, round } = report.inputs;
  const toNonce = (title: string, other: number) =>
    other >= 0 && Number.isSafeInteger(other)
      ? button(title, () => session.step({ nonce: String(other) }), "quiet")
      : html`<span></span>`;
  const previousRound =
    round === "1" || report.walk?.round === 1
      ? nothing
      : button(`‹ ${t.guide.previousRound}`, () => toPreviousRound(session, report), "quiet");
  const buttons =
    nonce === undefined
      ? previousRound
      : [
          toNonce(`‹ ${t.guide.previous}`, Number(nonce) - 1),

          toNonce(`${t.guide.next} ›`, Number(nonce) + 1),
        ];
  return html`<div class="stepper leads-on">${buttons}</div>`;
}
