/** A button that copies text. If the browser refuses, the text is shown for the user to copy. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Messages } from "../messages/index.js";
import { button } from "../views/parts.js";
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
  const status = copied?.text === text ? outcome : nothing;
  return html`${button(title, copy)}<span class="copied" role="status">${status}</span>`;
}
