/** One box for a copied dialog, a bet record or a link. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { entries } from "../form.js";
import type { Answer, Pasted, Question } from "../generated.js";
import { describeHint, label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { button, chip, controls, note } from "../views/parts.js";
import { errorText, inputValue } from "./field.js";
import type { Paster } from "./paster.js";

/** A question asks which seed pair is meant, which value a field has, or what a value is. */
function wordingOf(t: Messages, answers: Answer[]) {
  const texts = t.form.paste;
  const [first] = answers;
  if (first?.pair) {
    const nameOf = ({ pair }: Answer) => texts.pairs[pair ?? "unnamed"];
    return { title: texts.whichPair, subject: "", nameOf };
  }
  if (first && answers.length > 1 && answers.every(({ key }) => key === first.key))
    return { title: texts.which, subject: label(t, first.key), nameOf: ({ text }: Answer) => text };
  return { title: texts.what, subject: first?.text, nameOf: ({ key }: Answer) => label(t, key) };
}

function question(t: Messages, paster: Paster, asked: Question): TemplateResult {
  const { title, subject, nameOf } = wordingOf(t, asked.answers);
  const buttons = asked.answers.map((answer) =>
    chip(nameOf(answer), () => paster.settle(asked, answer)),
  );
  return html`<div class="question">
    <p><b>${title}</b> <span class="mono">${subject}</span></p>
    ${controls(title, [buttons, chip(t.form.paste.neither, () => paster.settle(asked))])}
  </div>`;
}

function whatWasRead(t: Messages, paster: Paster, read: Pasted): TemplateResult {
  const texts = t.form.paste;
  const { form, skipped, questions } = read;
  const isUnrevealed = form.serverSeed === form.serverSeedHash;
  const labels = entries(form).flatMap(([key]) =>
    key === "serverSeed" && isUnrevealed ? [] : label(t, key),
  );
  const isFilled = labels.length > 0 && !paster.isPending;
  return html`
    ${isFilled ? html`<p class="note filled">${texts.read(labels.join(t.form.comma))}</p>` : nothing}
    ${read.hints.map((hint) => note(describeHint(t, hint)))}
    ${paster.isOtherBet ? note(texts.otherBet) : nothing}
    ${skipped.length > 0 ? note(texts.skipped(skipped.join(t.form.comma))) : nothing}
    ${questions.map((asked) => question(t, paster, asked))}
    ${labels.length > 0 || questions.length > 0 ? nothing : note(texts.nothing)}`;
}

export function pasteBox(
  t: Messages,
  paster: Paster,
  id: string,
  { title, label: prompt }: { title: string; label: string } = t.form.paste,
): TemplateResult {
  const { text, read, error } = paster;
  const shown = paster.isWhole && !paster.isPending ? "" : text;
  // Each paste stands alone. Joined to the one before, its first line would be garbled.
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return;
    event.preventDefault();
    (event.target as HTMLElement).blur();
    paster.paste(pasted);
  };
  // Chromium reports text that is inserted whole once for each of its lines.
  const onInput = (event: Event) => {
    const typed = inputValue(event);
    const isWhole = typed.length > shown.length + 1;
    if (typed !== shown && !(isWhole && typed === paster.text)) paster.paste(typed, isWhole);
  };
  const isStuck = paster.isPending && !paster.isAsking;
  return html`<div class="field paste">
    <label for=${id}>${title}</label>
    <textarea
      id=${id}
      rows="1"
      placeholder=${prompt}
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      .value=${live(shown)}
      @paste=${onPaste}
      @input=${onInput}
    ></textarea>
    <div aria-live="polite">
      ${errorText(t, error)}
      ${read && text.trim() ? whatWasRead(t, paster, read) : nothing}
      ${isStuck ? button(t.form.paste.dismiss, () => paster.paste(""), "quiet") : nothing}
    </div>
  </div>`;
}
