/** The list of kept hashes, and a hash that someone has sent as a link. */
import { html, nothing, type TemplateResult } from "lit-html";
import { decodeText } from "../../../web/src/audit/encoding.js";
import { timestamp } from "../../../web/src/text.js";
import { button, note } from "../../../web/src/views/parts.js";
import { Tool } from "../tool.js";
import { fromFragment, fromJson, KeptError, type KeptHash } from "./format.js";
import { addKept, isSameHash, readKept, type StoreProblem, writeKept } from "./store.js";
import { keptFacts, saveKept, witnessButtons } from "./witness.js";

const MAX_FILE_BYTES = 1 << 22;

export class KeptTool extends Tool {
  /** The fragment of the witness link that the page was opened with. */
  witness = "";
  /** What the last action came to. */
  #last?: { problem?: StoreProblem; added?: number; erased?: KeptHash[] };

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
    const bytes = file.size > MAX_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => {});
    this.#import(() => fromJson(bytes ? decodeText(new Uint8Array(bytes)).text : ""));
  }

  #erase(erased: KeptHash[]): void {
    const isLeft = (kept: KeptHash) => !erased.some((other) => isSameHash(kept, other));
    this.#act(() => ({ erased, problem: writeKept(readKept().hashes.filter(isLeft)) }));
  }

  #witnessPanel(): TemplateResult {
    const texts = this.page.p.kept;
    let content: unknown;
    try {
      const kept = fromFragment(this.witness);
      content = html`
        ${keptFacts(this.page, kept)}
        ${note(texts.witnessProves)}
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
    const item = (kept: KeptHash) => html`<div class="panel kept-hash">
      ${keptFacts(this.page, kept)}
      <div class="controls">
        ${witnessButtons(this.page, kept)}
        ${button(texts.erase, () => this.#erase([kept]), "quiet")}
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
            ${hashes.length > 0 ? button(texts.export, () => saveKept(hashes)) : nothing}
            ${button(texts.import, () => document.getElementById("kept-file")?.click())}
            ${canErase ? button(texts.eraseAll, () => this.#erase(hashes)) : nothing}
            <input id="kept-file" type="file" hidden @change=${onChoose} />
          </div>
          <div role="status">${this.#status(problem)}</div>
        </div>
      </div>
      <div class="result stack">${hashes.map(item)}</div>
    </div>`;
  }
}
