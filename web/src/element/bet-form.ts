/** The form of the chosen game. */
import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isOnlyEmpty, needsLaterHash } from "../errors.js";
import { type Field, type GameInfo, type Key, ROLES } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { viewOf } from "../views/index.js";
import { note } from "../views/parts.js";
import { fieldsOf, isOfPayout, isParam } from "./evaluate.js";
import { exampleOf } from "./examples.js";
import { errorText, type FieldContext, fieldView } from "./field.js";
import { gamePicker } from "./game-picker.js";
import { pasteBox } from "./paste-box.js";
import type { Session } from "./session.js";

export function rotateSteps(t: Messages): TemplateResult {
  return html`<ol class="steps">${t.form.rotateSteps.map((step) => html`<li>${step}</li>`)}</ol>`;
}

export function rotateHelp(t: Messages): TemplateResult {
  return html`<details><summary>${t.form.rotateTitle}</summary>${rotateSteps(t)}</details>`;
}

/** A group that opens when it has something to show, and that only the user closes. */
export function group(title: string, wantsOpen: boolean, fields: unknown): TemplateResult {
  return html`<details class="group" .open=${wantsOpen || noChange}>
    <summary>${title}</summary>
    <div class="fields">${fields}</div>
  </details>`;
}

export function fieldContext(t: Messages, session: Session): FieldContext {
  const { form, typing } = session;
  return {
    t,
    form,
    typing,
    edit: (changes) => session.edit(changes),
    errorAt({ name }) {
      const error = session.evaluation.errors.get(name);
      const isUntouched = isOnlyEmpty(error) && !session.touched.has(name);
      // A half-typed setting can make other fields wrong too, but never a seed.
      const isUnsettled = typing.key && (typing.key === name || ROLES[name] !== "seed");
      return isUntouched || isUnsettled ? undefined : error;
    },
  };
}

/** One of the game's fields, with the help and the default that the game gives it. */
export function gameFieldView(
  context: FieldContext,
  session: Session,
  game: GameInfo,
  field: Field,
) {
  const { t } = context;
  if (field.name === "chain") {
    const chains = session.verifier.chains();
    const choices = field.choices.filter((id) =>
      chains.every((chain) => chain.id !== id || chain.game === game.id),
    );
    return fieldView(context, { ...field, choices, default: choices[0] });
  }
  const kind = exampleOf(session.verifier, game).drawing.game;
  const helps: Partial<Record<Key, string>> = {
    claimed: t.fields.claims[kind],
    bets: t.fields.bets[kind as keyof typeof t.fields.bets],
  };
  const shaped = field.name === "edge" ? { ...field, default: game.edge } : field;
  return fieldView(context, shaped, { help: helps[field.name] });
}

function gameFields(context: FieldContext, session: Session, game: GameInfo): TemplateResult {
  const { t, form } = context;
  const draw = (field: Field) => gameFieldView(context, session, game, field);
  const { isFigure } = viewOf(exampleOf(session.verifier, game).drawing);
  const fields = fieldsOf(game, form);
  // The risk says what a multiplier that the player saw stands for, so it goes with the settings.
  const risk = fields.filter((field) => field.name === "risk" && isFigure);
  const payout = fields.filter((field) => isOfPayout(field) && !risk.includes(field));
  const ownChain = fields.filter((field) => field.role === "chain");
  const claim = fields.filter((field) => field.role === "claim");
  const origin = fields.filter((field) => field.role === "seed" || isParam(field));
  const isWrong = (list: Field[]) =>
    list.some((field) => session.evaluation.errors.has(field.name));
  const isFilled = (list: Field[]) => isWrong(list) || list.some((field) => form[field.name]);
  const missing = session.evaluation.report?.missing ?? [];
  const lacksAnchor =
    missing.includes("anchor") ||
    missing.includes("anchor_round") ||
    needsLaterHash(session.evaluation.errors.get("gameHash"));
  const chainGroup = () =>
    group(t.form.chainGroup, lacksAnchor || isFilled(ownChain), ownChain.map(draw));
  const isTyped = Boolean(form.claimed) && form.source !== "eye" && !session.display.isMarking;
  return html`
    <div class="fields">${[...origin, ...risk, ...(isFigure ? claim : [])].map(draw)}</div>
    ${game.chained ? chainGroup() : rotateHelp(t)}
    ${isFigure ? nothing : group(t.form.claimGroup, isTyped || isWrong(claim), claim.map(draw))}
    ${group(t.form.payoutGroup, isFilled(payout), payout.map(draw))}`;
}

export function betForm(t: Messages, session: Session): TemplateResult {
  const { game, games, form, verifier, display, isGameChosen, isGameLocked } = session;
  const context = fieldContext(t, session);
  const seedFields = games[0]?.fields.filter(({ name, role }) => form[name] && role === "seed");
  const fields = game
    ? keyed(game.id, gameFields(context, session, game))
    : html`<div class="fields">${seedFields?.map((field) => fieldView(context, field))}</div>`;
  const picker = gamePicker(t, {
    id: "game",
    verifier,
    games,
    operators: session.offer.operators,
    operator: session.operator,
    switchTo: (operator) => session.switchOperator(operator),
    chosen: game,
    isOpen: display.isPickerOpen ?? (!isGameChosen || !game),
    setOpen: (isPickerOpen) => session.setDisplay({ isPickerOpen }),
    choose: ({ id }) => session.changeGame(id),
    isLocked: isGameLocked,
  });
  const fillExample = () => game && session.fill(game.example);
  return html`<form class="panel" novalidate @submit=${(event: Event) => event.preventDefault()}>
    ${pasteBox(t, session.paster, "paste")}
    ${!game && session.paster.read ? note(t.form.paste.noGame) : nothing}
    ${picker}
    ${errorText(t, context.errorAt({ name: "game", kind: "choice" }))}
    <div class="controls">
      <button type="button" ?disabled=${!game} @click=${fillExample}>${t.form.example}</button>
      <button type="button" class="quiet" @click=${() => session.fill({})}>${t.form.clear}</button>
    </div>
    ${fields}
  </form>`;
}
