/** The form of the chosen game. */
import { html, noChange, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Field, GameInfo, Key } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { fieldsOf, isOfPayout, isParam } from "./evaluate.js";
import { type FieldContext, fieldView } from "./field.js";
import { pasteBox } from "./paste-box.js";
import type { Session } from "./session.js";

export function gameField(
  context: FieldContext,
  games: GameInfo[],
  isDisabled = false,
): TemplateResult {
  const choices = games.map((game) => game.id);
  const choiceName = (id: string) => games.find((game) => game.id === id)?.name ?? id;
  return fieldView(
    context,
    { name: "game", kind: "choice", required: true, choices },
    { choiceName, isDisabled },
  );
}

export function rotateHelp(t: Messages): TemplateResult {
  return html`<details class="aside">
    <summary>${t.form.rotateTitle}</summary>
    <ol>${t.form.rotateSteps.map((step) => html`<li>${step}</li>`)}</ol>
  </details>`;
}

/** A group that opens when it has something to show, and that only the user closes. */
function group(title: string, wantsOpen: boolean, fields: unknown): TemplateResult {
  return html`<details class="group" .open=${wantsOpen || noChange}>
    <summary>${title}</summary>
    <div class="fields">${fields}</div>
  </details>`;
}

function gameFields(context: FieldContext, session: Session, game: GameInfo): TemplateResult {
  const { t, form } = context;
  const draw = (field: Field) => {
    if (field.name === "chain") {
      const chains = session.verifier.chains();
      const choices = field.choices.filter((id) =>
        chains.every((chain) => chain.id !== id || chain.game === game.id),
      );
      return fieldView(context, { ...field, choices, default: choices[0] });
    }
    const helps: Partial<Record<Key, string>> = {
      claimed: t.fields.claims[game.id],
      bets: t.fields.bets[game.id as keyof typeof t.fields.bets],
    };
    return fieldView(context, field.name === "edge" ? { ...field, default: game.edge } : field, {
      help: helps[field.name],
    });
  };
  const fields = fieldsOf(game, form);
  const payout = fields.filter(isOfPayout);
  const ownChain = fields.filter((field) => field.role === "chain");
  const main = fields.filter((field) => !payout.includes(field) && !ownChain.includes(field));
  const isFilled = (list: Field[]) =>
    list.some((field) => form[field.name] || context.errorAt(field));
  const lacksAnchor = session.outcome.report?.missing.includes("anchor") ?? false;
  const chainGroup = () =>
    group(t.form.chainGroup, lacksAnchor || isFilled(ownChain), ownChain.map(draw));
  return html`
    <div class="fields">${main.map(draw)}</div>
    ${game.chained ? chainGroup() : rotateHelp(t)}
    ${group(t.form.payoutGroup, isFilled(payout), payout.map(draw))}`;
}

export function betForm(t: Messages, session: Session): TemplateResult {
  const { game, form } = session;
  const context: FieldContext = {
    t,
    form,
    edit: (changes) =>
      changes.game === undefined ? session.edit(changes) : session.changeGame(changes.game),
    errorAt({ name, required }) {
      const error = session.outcome.errors.get(name);
      return error?.code === "missing_field" && required && !session.touched.has(name)
        ? undefined
        : error;
    },
  };
  const seedFields =
    session.games[0]?.fields.filter(
      (field) => form[field.name] && field.name !== "claimed" && !isParam(field),
    ) ?? [];
  const fields = game
    ? keyed(game.id, gameFields(context, session, game))
    : html`<div class="fields">${seedFields.map((field) => fieldView(context, field))}</div>`;
  const fillExample = () => game && session.fill(game.example);
  const clear = () => session.replace({});
  return html`<form class="panel" novalidate @submit=${(event: Event) => event.preventDefault()}>
    <div class="top">
      ${gameField(context, session.games, session.isGameLocked)}
      <div class="controls">
        <button type="button" ?disabled=${!game} @click=${fillExample}>${t.form.example}</button>
        <button type="button" class="quiet" @click=${clear}>${t.form.clear}</button>
      </div>
    </div>
    ${pasteBox(t, session)}
    ${fields}
  </form>`;
}
