/** Saves a file that is made on request, and then offers its other ways out, as `fileButtons` does. */
import { html, nothing } from "lit-html";
import { saveFile, shareFile } from "../documents/deliver.js";
import type { Messages } from "../messages/index.js";
import { note } from "../views/parts.js";
import { type Copier, shareButton } from "./copy.js";

/** A longer text would stall the page that shows it, or the app that it is pasted into. */
const MAX_COPIED_BYTES = 1_000_000;

export class LastExport {
  #saved?: { file: File; text?: string };
  #copier: Copier;
  #changed: () => void;

  constructor(copier: Copier, changed: () => void) {
    [this.#copier, this.#changed] = [copier, changed];
  }

  async save(file: File): Promise<void> {
    saveFile(file);
    // It is read now, because a browser lets a page copy only straight after a tap.
    const text = file.size <= MAX_COPIED_BYTES ? await file.text() : undefined;
    this.#saved = { file, text };
    this.#changed();
  }

  forget(): void {
    this.#saved = undefined;
  }

  view(t: Messages): unknown {
    if (!this.#saved) return nothing;
    const { file, text } = this.#saved;
    const extension = file.name.slice(file.name.lastIndexOf(".") + 1);
    return html`${note(t.form.notSaved(file.name))}
      <div class="controls">
        ${shareButton(t, extension, () => shareFile(file))}
        ${text ? this.#copier.button(t, t.form.copyFile, text) : nothing}
      </div>`;
  }
}
