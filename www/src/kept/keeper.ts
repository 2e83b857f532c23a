/** Beside a seed pair: the offer to keep its hash, or how its seed stands to those kept. */
import { html, nothing, type TemplateResult } from "lit-html";
import { fieldView } from "../../../web/src/element/field.js";
import { revealed } from "../../../web/src/element/inputs.js";
import { checkPair } from "../../../web/src/element/pair.js";
import { Typing } from "../../../web/src/element/typing.js";
import { verifierError } from "../../../web/src/errors.js";
import type { Check, Form } from "../../../web/src/generated.js";
import { reveal, timestamp } from "../../../web/src/text.js";
import { button, note } from "../../../web/src/views/parts.js";

import { type Page, summaryCard } from "../tool.js";
import { isHash, type KeptHash } from "./format.js";
import { addKept, isSameHash, readKept, type StoreProblem } from "./store.js";
import { dateOf, witnessButtons } from "./witness.js";

type Relation = "same" | "otherClient" | "next" | "otherHash";

/** The kept hash that says most about this seed. Among equals it is the earliest. */
function relationOf(hashes: KeptHash[], seedHash: string, clientSeed: string) {
  const isOfClient = (kept: KeptHash) => clientSeed !== "" && kept.clientSeed === clientSeed;
  const fitsClient = (kept: KeptHash) => !clientSeed || !kept.clientSeed || isOfClient(kept);
  const tests: [Relation, Check, (kept: KeptHash) => boolean][] = [
    ["same", "pass", (kept) => kept.serverSeedHash === seedHash && fitsClient(kept)],
    ["otherClient", "inconclusive", (kept) => kept.serverSeedHash === seedHash],
    ["next", "pass", (kept) => kept.nextHash === seedHash],
    ["otherHash", "inconclusive", isOfClient],
  ];
  for (const [relation, tone, holds] of tests) {
    const kept = hashes.findLast(holds);
    if (kept) return { relation, tone, kept };
  }
  return undefined;
}

/** What was kept in place of the value that the bet has. */
function otherValue({ relation, kept }: { relation: Relation; kept: KeptHash }): string {
  return relation === "otherHash" ? kept.serverSeedHash : kept.clientSeed;
}

export class Keeper {
  #page: Page;
  #typing: Typing;
  /** The next pair's hash, with the hash that it was entered for. */
  #next = { after: "", text: "" };
  #problem?: StoreProblem;

  constructor(page: Page) {
    this.#page = page;
    this.#typing = new Typing(page.redraw);
  }

  /** Takes the next pair's hash from a pasted seed dialog. */
  notice(form: Form, nextHash: string | null): void {
    if (nextHash) this.#next = { after: form.serverSeedHash?.toLowerCase() ?? "", text: nextHash };
  }

  #relation(form: Form) {
    const { seedHash } = checkPair(this.#page.verifier, form);
    return seedHash ? relationOf(readKept().hashes, seedHash, form.clientSeed ?? "") : undefined;
  }

  /** The warning in full, if the kept hashes give one about this pair. */
  caution(form: Form): string | undefined {
    const found = this.#relation(form);
    if (found?.tone !== "inconclusive") return undefined;
    const { title, text } = this.#page.p.kept.relations[found.relation];
    return `${title} — ${text(dateOf(this.#page, found.kept))} ${reveal(otherValue(found))}`;
  }

  /** `useHash` puts a kept hash into a form that has none. */
  view(form: Form, useHash: (hash: string) => void): unknown {
    const { seedHash, secretHash } = checkPair(this.#page.verifier, form);
    if (isHash(secretHash)) return this.#offer(secretHash, form.clientSeed ?? "");
    const found = this.#relation(form);
    if (!found || !seedHash) return nothing;
    const { relation, tone, kept } = found;
    const texts = this.#page.p.kept;

    const canUse = relation !== "otherHash" && !form.serverSeedHash;
    return summaryCard(tone, texts.relations[relation].title, [
      html`<p data-kept=${relation}>${texts.relations[relation].text(dateOf(this.#page, kept))}</p>`,
      tone === "pass" ? nothing : html`<p>${revealed(otherValue(found))}</p>`,
      canUse ? button(texts.use, () => useHash(seedHash)) : nothing,
    ]);
  }

  #offer(serverSeedHash: string, clientSeed: string): TemplateResult {
    const { t, p, redraw } = this.#page;
    const typed = this.#next.after === serverSeedHash ? this.#next.text : "";
    const nextHash = typed.trim().toLowerCase();
    const isWhole = nextHash === "" || isHash(nextHash);
    const fresh = { serverSeedHash, clientSeed, nextHash, date: timestamp(new Date()) };
    const kept = readKept().hashes.find((other) => isSameHash(other, fresh));
    const error =
      isWhole || this.#typing.key ? undefined : verifierError({ code: "not_hash", got: typed });
    const edit = (changes: Form) => {
      this.#next = { after: serverSeedHash, text: changes.serverSeedHash ?? "" };
      redraw();
    };
    const nextField = fieldView(
      {
        t,
        form: { serverSeedHash: typed },
        prefix: "next-",
        typing: this.#typing,
        edit,
        errorAt: () => error,
      },
      { name: "serverSeedHash", kind: "hash" },
      { label: p.kept.nextHash, help: p.kept.nextHelp },
    );
    const keep = () => {
      this.#problem = addKept([{ ...fresh, date: timestamp(new Date()) }]).problem;
      redraw();
    };
    const status = kept ? `✓ ${p.kept.keptOn(dateOf(this.#page, kept))}` : nothing;
    return html`<div class="panel keep">
      <h2>${p.kept.offerTitle}</h2>
      <p>${p.kept.offer}</p>
      ${clientSeed ? nothing : note(p.kept.addClientSeed)}
      ${nextField}
      <p role="status"><b>${status}</b></p>
      ${this.#problem ? html`<p class="error" role="alert">${p.kept.problems[this.#problem]}</p>` : nothing}
      <div class="controls" ?hidden=${!isWhole}>
        ${kept ? nothing : button(p.kept.keep, keep, "primary once")}
        ${witnessButtons(this.#page, kept ?? fresh)}
      </div>
      ${note(p.kept.mayBeErased)}
      <details><summary>${p.provesTitle}</summary>${note(p.kept.proves)}</details>
    </div>`;
  }
}
