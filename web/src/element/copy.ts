/** Buttons that copy text. If the browser refuses, the text is shown for the user to copy. */
import { html, nothing, type TemplateResult } from "lit-html";
import { canShare, saveFile, shareFile } from "../documents/deliver.js";
import type { Messages } from "../messages/index.js";
import { button } from "../views/parts.js";

/** Nothing, unless the system's share sheet takes files of this kind. */
export function shareButton(t: Messages, extension: string, share: () => void): unknown {
  return canShare(extension) ? button(t.form.share, share) : nothing;
}

export class Copier {
  #last?: { title: string; text: string; worked: boolean };
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** A text that is long to make may be given as a function. */
  button(
    t: Messages,
    title: string,
    given: string | (() => string),
    warning?: string,
  ): TemplateResult {
    const made = () => (typeof given === "string" ? given : given());
    const copy = async () => {
      const text = made();
      const worked = await navigator.clipboard?.writeText(text).then(
        () => true,
        () => false,
      );
      this.#last = { title, text, worked: worked ?? false };
      this.#changed();
    };
    const outcome = this.#last?.worked
      ? `✓ ${t.form.copied}`
      : html`${t.form.copyFailed} <code class="command">${this.#last?.text}</code>`;
    const caution = warning ? html` <strong class="flag-note">${warning}</strong>` : nothing;
    const status =
      this.#last?.title === title && this.#last.text === made() ? [outcome, caution] : nothing;
    return html`${button(title, copy)}<span class="copied" role="status">${status}</span>`;
  }

  /** Browsers inside chat apps drop a download without a word, so a file has two more ways out. */
  fileButtons(
    t: Messages,
    title: string,
    extension: string,
    file: () => File,
    text: () => string,
  ): unknown {
    return [
      button(title, () => saveFile(file())),
      shareButton(t, extension, () => shareFile(file())),
      this.button(t, t.form.copyText, text),
    ];
  }

  /** A link to a file on the user's own device comes with a warning. */
  linkButton(t: Messages, title: string, link: string): TemplateResult {
    const isLocal = /^(file|content|blob):|^https?:\/\/(localhost|127\.0\.0\.1)\b/i.test(link);
    return this.button(t, title, link, isLocal ? t.form.localLink : undefined);
  }
}
