/** A complete form in brief: the inputs that a forged link would most likely change. */
import { html, nothing, type TemplateResult } from "lit-html";
import { entries } from "../form.js";
import { type Report, ROLES } from "../generated.js";
import { fieldText, flagsOf, label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { casinoOf } from "../operators.js";
import { grouped } from "../text.js";
import { revealed, warning } from "./inputs.js";

const HASH_DIGITS = 8;

export function summary(t: Messages, report: Report, edit?: () => void): TemplateResult {
  const { inputs, game, gameName } = report;
  const { nonce, round, clientSeed, serverSeedHash, gameHash } = inputs;
  const number = nonce ? t.form.betNumber(nonce) : round && t.form.roundNumber(grouped(round));
  const hash = (serverSeedHash ?? gameHash)?.trim().slice(0, HASH_DIGITS);
  const settings = entries(inputs).filter(([key]) => ROLES[key] === "setting" || key === "risk");
  const flags = entries(inputs).map(([key, text]) => flagsOf(t, key, text));
  const fact = (name: string, value: unknown) => html`<span>${name} <b>${value}</b></span> `;
  return html`<div class="inputs" part="inputs">
    <p><b>${[`${casinoOf(game)} ${gameName}`, number].filter(Boolean).join(" · ")}</b></p>
    <p class="note">
      ${settings.map(([key, text]) => fact(label(t, key), fieldText(t, key, text)))}
      ${clientSeed ? fact(label(t, "clientSeed"), revealed(clientSeed)) : nothing}
      ${hash ? fact(t.verdicts.names.commitment, revealed(`${hash}…`)) : nothing}
      ${warning(flags.find(Boolean) ?? "")}
    </p>
    ${edit ? html`<button type="button" class="quiet once" @click=${edit}>${t.form.edit}</button>` : nothing}
  </div>`;
}
