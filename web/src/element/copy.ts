/** A button that copies text, and shows it instead where the clipboard is closed. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Messages } from "../messages/index.js";
import type { Session } from "./session.js";

export function copyButton(
  t: Messages,
  session: Session,
  title: string,
  text: string,
): TemplateResult {
  const copy = async () => {
    const worked = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    session.look({ copied: { text, worked: worked ?? false } });
  };
  const { copied } = session.looking;
  const outcome = copied?.worked
    ? `✓ ${t.form.copied}`
    : html`${t.form.copyFailed} <code class="command">${text}</code>`;
  return html`<button type="button" @click=${copy}>${title}</button><span class="copied" role="status">${copied?.text === text ? outcome : nothing}</span>`;
}
