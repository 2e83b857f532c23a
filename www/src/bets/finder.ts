/** Finding a pasted run of results among a pair's bets. */
import { html, nothing, type TemplateResult } from "lit-html";
import { errorText, textBox } from "../../../web/src/element/field.js";
import { JobSlot } from "../../../web/src/element/job.js";
import { toRequest, without } from "../../../web/src/form.js";
import type { Located, LocatedResult } from "../../../web/src/generated.js";
import { type InternalVerifier, LOCATE } from "../../../web/src/internal.js";
import { label } from "../../../web/src/messages/describe.js";
import { grouped, reveal } from "../../../web/src/text.js";
import type { ScanRequest } from "../../../web/src/types.js";
import { button, lines } from "../../../web/src/views/parts.js";
import type { Page } from "../tool.js";
import type { Plan } from "./plan.js";

export class Finder {
  /** The pasted results by nonce, once they are found. */
  found = new Map<number, LocatedResult>();
  #page: Page;
  #job: JobSlot;
  #text = "";
  #located?: Located;

  constructor(page: Page) {
    this.#page = page;
    this.#job = new JobSlot(page.redraw);
  }

  forget(): void {
    this.#job.cancel();
    this.#located = undefined;
    this.found = new Map();
  }

  /** Gives the nonce to go to: the latest that differs, or else the latest. */
  async #run({ bet, count }: Plan): Promise<number | undefined> {
    const verifier = this.#page.verifier as InternalVerifier;
    const shared = toRequest<ScanRequest>(without(bet, ["direction", "target"]));
    this.forget();
    this.#located = await this.#job.run((options) =>
      verifier[LOCATE]({ ...shared, from: 0, to: count }, this.#text, options),
    );
    const results = [...(this.#located?.results ?? [])].sort((a, b) => b.nonce - a.nonce);
    this.found = new Map(results.map((result) => [result.nonce, result]));
    this.#page.redraw();
    return (results.find(({ agrees }) => !agrees) ?? results[0])?.nonce;
  }

  #sentences({ count, heading, results, otherPlaces, mayBeLuck }: Located): string[] {
    const texts = this.#page.p.bets.find;
    const nonces = [...this.found.keys()];
    const differing = results.filter(({ agrees }) => !agrees).length;
    const place = `${texts.found(grouped(count), nonces.at(-1) ?? 0, nonces[0] ?? 0)} ${
      differing > 0 ? texts.differ(grouped(differing)) : texts.allAgree
    }`;
    return [
      results.length > 0 ? place : texts.none,
      mayBeLuck ? texts.luck : "",
      otherPlaces > 0 ? texts.elsewhere(grouped(otherPlaces)) : "",
      heading ? texts.heading(reveal(heading)) : "",
    ].filter(Boolean);
  }

  view(plan: Plan, goTo: (nonce: number) => void): TemplateResult {
    const { t, p, redraw } = this.#page;
    const onInput = (text: string) => {
      this.#text = text;
      this.forget();
      redraw();
    };
    const run = async () => {
      const nonce = await this.#run(plan);
      if (nonce !== undefined) goTo(nonce);
    };
    const { error } = this.#job;
    const lacksRisk = error?.code === "missing_field";
    return html`<details class="group finder">
      <summary>${p.bets.find.title}</summary>
      ${textBox("results", p.bets.find.label, this.#text, 4, onInput)}
      <div class="controls">${button(p.bets.find.run, run, "primary")}</div>
      ${this.#job.view(t)}
      ${lacksRisk ? html`<p class="error">${t.form.stillNeeded(label(t, "risk"))}</p>` : errorText(t, error)}
      <div role="status">${this.#located ? lines(this.#sentences(this.#located)) : nothing}</div>
    </details>`;
  }
}
