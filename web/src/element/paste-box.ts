/** One box for a copied dialog, a bet record or a link. */
import { html, nothing, type TemplateResult } from "lit-html";
import { attempt, verifierError } from "../errors.js";
import { entries } from "../form.js";
import type { Answer, Pasted, Question } from "../generated.js";
import { label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { chip, controls, note } from "../views/parts.js";
import { errorText, textBox } from "./field.js";
import { inputList } from "./inputs.js";
import type { Session } from "./session.js";

function paste(session: Session, text: string): void {
  let { value: read, error } = attempt(() => session.verifier.read(text));
  const game = read?.form.game;
  if (session.isGameLocked && game && game !== session.form.game) {
    error = verifierError({ code: "unknown_game", got: game, choices: [session.form.game ?? ""] });
    read = undefined;
  }
  if (read && (entries(read.form).length > 0 || read.questions[0]?.answers[0]?.pair)) {
    // Values left from another bet must not be checked against these seeds.
    const isAsked = read.questions.some(({ answers }) => answers[0]?.key === "game");
    const lacksGame = isAsked || (read.kind !== "text" && !session.isGameLocked);
    session.replace({ ...(lacksGame ? { game: "" } : {}), ...read.form });
    if (read.problem) session.fault = { error: read.problem };
  }
  session.look({ pasted: { text, read, error } });
}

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

function question(t: Messages, session: Session, read: Pasted, asked: Question): TemplateResult {
  const { answers } = asked;
  const settle = (answer?: Answer) => {
    const chosen = answer?.form ?? {};
    session.edit(chosen);
    const settled = {
      ...read,
      form: { ...read.form, ...chosen },
      questions: read.questions.filter((other) => other !== asked),
    };
    session.look({ pasted: { text: session.looking.pasted?.text ?? "", read: settled } });
  };
  const { title, subject, nameOf } = wordingOf(t, answers);
  const buttons = answers.map((answer) => chip(nameOf(answer), () => settle(answer)));
  return html`<div class="question">
    <p><b>${title}</b> <span class="mono">${subject}</span></p>
    ${controls(title, [buttons, chip(t.form.paste.neither, () => settle())])}
  </div>`;
}

function whatWasRead(t: Messages, session: Session, read: Pasted): TemplateResult {
  const texts = t.form.paste;
  const hasFields = entries(read.form).length > 0;
  return html`
    ${hasFields ? html`<p>${texts.read}</p>${inputList(t, read.form, session.games)}` : nothing}
    ${hasFields && !read.form.game && !session.isGameLocked ? note(texts.noGame) : nothing}
    ${read.skipped.length > 0 ? note(texts.skipped(read.skipped.join(t.form.comma))) : nothing}
    ${read.questions.map((asked) => question(t, session, read, asked))}
    ${hasFields || read.questions.length > 0 ? nothing : note(texts.nothing)}`;
}

export function pasteBox(t: Messages, session: Session): TemplateResult {
  const { text = "", read, error } = session.looking.pasted ?? {};
  return html`<details class="group paste">
    <summary>${t.form.paste.title}</summary>
    ${textBox("paste", t.form.paste.label, text, 3, (pasted) => paste(session, pasted))}
    <div aria-live="polite">
      ${errorText(t, error)}
      ${read && text.trim() ? whatWasRead(t, session, read) : nothing}
    </div>
  </details>`;
}
