/** The list of kept hashes, and a hash that someone has sent as a link. */
import { html, nothing, type TemplateResult } from "lit-html";

import { fieldView } from "../../../web/src/element/field.js";
import { hintList } from "../../../web/src/element/hints.js";
import { checkPair } from "../../../web/src/element/pair.js";
import type { Form } from "../../../web/src/generated.js";
import { timestamp } from "../../../web/src/text.js";
import { button, group, note } from "../../../web/src/views/parts.js";
import { Tool } from "../tool.js";
import { fromFragment, fromJson, KeptError, type KeptHash } from "./format.js";
import { addKept, isSameHash, readKept, type StoreProblem, writeKept } from "./store.js";
import { exportButtons, keptFacts, witnessButtons } from "./witness.js";

const MAX_FILE_BYTES = 1 << 22;

export class KeptTool extends Tool {
  /** The fragment of the witness link that the page was opened with. */
  witness = "";
  /** What the last action came to. */
  #last?: { problem?: StoreProblem; added?: number; erased?: KeptHash[] };

  /** The seed that has been entered beside each hash. */
  #seeds = new Map<string, string>();

  protected forget(): void {}

  override enter(): void {
    this.#last = undefined;
  }

  #act(action: () => { problem?: StoreProblem; added?: number; erased?: KeptHash[] }): void {
    try {
      this.#last = action();
    } catch (error) {
      if (!(error instanceof KeptError)) throw error;
      this.#last = { problem: error.problem };
    }
    this.page.redraw();
  }

  #import(read: () => KeptHash[]): void {
    const importedOn = timestamp(new Date());
    this.#act(() => addKept(read().map((kept) => ({ ...kept, importedOn }))));
  }

  async #importFile(file: File): Promise<void> {
    // A file that is too large or cannot be read is no list of ours, and is refused as that.
    const text = file.size > MAX_FILE_BYTES ? "" : await file.text().catch(() => "");
    this.#import(() => fromJson(text));
  }

  #erase(erased: KeptHash[]): void {
    const isLeft = (kept: KeptHash) => !erased.some((other) => isSameHash(kept, other));
    this.#act(() => ({ erased, problem: writeKept(readKept().hashes.filter(isLeft)) }));
  }

  /** Only the user knows which pair a hash without a client seed was of, so they can check any. */
  #seedCheck({ serverSeedHash, nextHash }: KeptHash, prefix: string): TemplateResult {
    const { t, p, verifier, redraw } = this.page;
    const serverSeed = this.#seeds.get(serverSeedHash) ?? "";
    const edit = (changes: Form) => {
      this.#seeds.set(serverSeedHash, changes.serverSeed ?? "");
      redraw();
    };
    const { report, seedHash, secretHash, error } = serverSeed
      ? checkPair(verifier, { serverSeed, serverSeedHash })
      : {};
    const found = seedHash === serverSeedHash ? "same" : seedHash === nextHash ? "next" : "other";
    // A slip in the seed must not read as a swap.
    const outcome =
      found === "other" && report?.explained
        ? hintList(t, report.hints, (fix) => (fix.serverSeed ? () => edit(fix) : undefined))
        : html`<p class="match ${found === "other" ? "inconclusive" : "pass"}">${p.kept.check[found]}</p>`;
    const isSettled = report && (found !== "other" || !this.typing.key);
    const status = secretHash ? note(t.guide.onlyHash.title) : isSettled ? outcome : nothing;
    const context = {
      t,
      form: { serverSeed },
      prefix,
      typing: this.typing,
      edit,
      errorAt: () => error,
    };
    return group(
      p.kept.check.title,
      false,
      fieldView(context, { name: "serverSeed", kind: "text" }, { status }),
    );
  }

  #witnessPanel(): TemplateResult {
    const texts = this.page.p.kept;
    let content: unknown;
    try {
      const kept = fromFragment(this.witness);
      content = html`
        ${keptFacts(this.page, kept)}
        ${note(texts.witnessProves)}
        ${this.#seedCheck(kept, "witness-")}
        <div class="controls">${button(texts.keep, () => this.#import(() => [kept]), "primary")}</div>`;
    } catch (error) {
      if (!(error instanceof KeptError)) throw error;
      content = html`<p class="error">${texts.problems[error.problem]}</p>`;
    }
    return html`<div class="panel witness"><h2>${texts.witnessTitle}</h2>${content}</div>`;
  }

  #status(stored: StoreProblem | undefined): unknown {
    const texts = this.page.p.kept;
    const { problem = stored, added, erased } = this.#last ?? {};
    if (problem) return html`<p class="error">${texts.problems[problem]}</p>`;
    const undo = () => this.#act(() => addKept(erased ?? []));
    if (erased)
      return html`<p>${texts.erased} ${button(this.page.t.boards.undo, undo, "quiet")}</p>`;
    return added === undefined ? nothing : html`<p>${texts.added(added)}</p>`;
  }

  view(): TemplateResult {
    const texts = this.page.p.kept;
    const { hashes, problem } = readKept();
    const onChoose = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const [file] = input.files ?? [];
      if (file) this.#importFile(file).then(() => Object.assign(input, { value: "" }));
    };
    const item = (kept: KeptHash, index: number) => html`<div class="panel kept-hash">
      ${keptFacts(this.page, kept)}
      ${this.#seedCheck(kept, `kept-${index}-`)}
      <div class="controls">
        ${witnessButtons(this.page, kept)}
        ${button(texts.erase, () => this.#erase([kept]), "quiet once")}
      </div>
    </div>`;
    const canErase = hashes.length > 0 || problem === "damaged" || problem === "notKept";
    return html`<div class="columns">
      <div class="stack">
        ${this.witness ? this.#witnessPanel() : nothing}
        <div class="panel">
          <h2>${texts.title}</h2>
          <p>${hashes.length > 0 ? texts.where : texts.none}</p>
          ${note(texts.proves)}
          <div class="controls">
            ${hashes.length > 0 ? exportButtons(this.page, texts.export, hashes) : nothing}
            ${button(texts.import, () => document.getElementById("kept-file")?.click())}
            ${canErase ? button(texts.eraseAll, () => this.#erase(hashes), "once") : nothing}
            <input id="kept-file" type="file" hidden @change=${onChoose} />
          </div>
          <div role="status">${this.#status(problem)}</div>
        </div>
      </div>
      <div class="result stack">${hashes.map(item)}</div>
    </div>`;
  }
}
