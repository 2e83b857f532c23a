/** The paste box, and under it the form of the chosen game or, once that is complete, its summary. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { isOnlyEmpty, needsLaterHash } from "../errors.js";
import { pick } from "../form.js";
import { type Field, type GameInfo, type Key, ROLES, type Role } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { viewOf } from "../views/index.js";
import { button, group, note } from "../views/parts.js";
import { fieldsOf, isOfPayout } from "./evaluate.js";
import { exampleOf } from "./examples.js";
import { errorText, type FieldContext, fieldView } from "./field.js";
import { gamePicker } from "./game-picker.js";
import { checkPair } from "./pair.js";
import { pasteBox } from "./paste-box.js";
import type { Display, Session } from "./session.js";
import { summary } from "./summary.js";

function rotateSteps(t: Messages): TemplateResult {
  return html`<ol class="steps">${t.form.rotateSteps.map((step) => html`<li>${step}</li>`)}</ol>`;
}

export function whereToFind(t: Messages, game?: GameInfo): TemplateResult {
  const help = game?.chained ? note(t.fields.texts.gameHash[1]) : rotateSteps(t);
  return html`<div class="panel guide"><h2>${t.form.rotateTitle}</h2>${help}</div>`;
}

export function onlyHashPanel(t: Messages): TemplateResult {
  const { title, meaning } = t.guide.onlyHash;
  return html`<div class="panel only-hash"><h2>${title}</h2><p>${meaning}</p>${rotateSteps(t)}</div>`;
}

/** @param whenEdited keeps the fields on screen while they are in use */
export function fieldContext(
  t: Messages,
  session: Session,
  prefix = "",
  whenEdited: Display = {},
): FieldContext {
  const { form, typing } = session;
  return {
    t,
    form,
    typing,
    prefix,
    paster: session.paster,
    edit(changes) {
      session.edit(changes);
      session.setDisplay(whenEdited);
    },
    errorAt({ name }) {
      const error = session.evaluation.errors.get(name);
      const isUntouched = isOnlyEmpty(error) && !session.touched.has(name);
      // A half-typed setting can make other fields wrong too, but never a seed.
      const isUnsettled = typing.key && (typing.key === name || ROLES[name] !== "seed");
      return isUntouched || isUnsettled ? undefined : error;
    },
  };
}

function isFigure({ verifier }: Session, game: GameInfo): boolean {
  return Boolean(viewOf(exampleOf(verifier, game).drawing).isFigure);
}

/** The risk says what a multiplier that the player saw stands for, so it goes with the settings. */
export function payoutFields(session: Session, game: GameInfo): Field[] {
  const isSetting = ({ name }: Field) => name === "risk" && isFigure(session, game);
  return fieldsOf(game, session.form).filter((field) => isOfPayout(field) && !isSetting(field));
}

function lacksAnchor({ evaluation: { report, errors } }: Session): boolean {
  const lacks = report?.missing.some((lack) => lack === "anchor" || lack === "anchor_round");
  return lacks || needsLaterHash(errors.get("gameHash"));
}

/** Whether the form has nothing more to ask, and the user is not at work in it. */
function isFolded(session: Session): boolean {
  const { game, display, evaluation } = session;
  if (!game || display.isEditing || !evaluation.drawable?.revealed || lacksAnchor(session))
    return false;
  const askedElsewhere = [
    ...payoutFields(session, game).map(({ name }) => name),
    display.isMarking && "claimed",
    display.isAskingHash && "serverSeedHash",
  ];
  return [...evaluation.errors.keys()].every((key) => askedElsewhere.includes(key));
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
  const status = field.name === "serverSeedHash" ? pairNote(t, session) : nothing;
  return fieldView(context, shaped, { help: helps[field.name], status });
}

/** Says whether the seed has its hash, before the rest of the bet is known. */
function pairNote(t: Messages, { verifier, form, typing }: Session): unknown {
  const check = checkPair(verifier, pick(form, ["serverSeed", "serverSeedHash"])).report?.checks
    .commitment;
  if (check === "pass") return html`<p class="match pass">✓ ${t.form.seedMatches}</p>`;
  const isSettled = check === "fail" && !typing.key;
  return isSettled ? html`<p class="match inconclusive">${t.form.seedDiffers}</p>` : nothing;
}

function gameFields(context: FieldContext, session: Session, game: GameInfo): TemplateResult {
  const { t, form } = context;
  const draw = (field: Field) => gameFieldView(context, session, game, field);
  const drawAll = (some: Field[]) => html`<div class="fields">${some.map(draw)}</div>`;
  const payout = payoutFields(session, game);
  const fields = fieldsOf(game, form).filter((field) => !payout.includes(field));
  const ofRole = (...roles: Role[]) => fields.filter(({ role }) => roles.includes(role));
  const [ownChain, claim] = [ofRole("chain"), ofRole("claim")];
  const isWrong = (list: Field[]) => list.some(({ name }) => session.evaluation.errors.has(name));
  const hasOwnChain = isWrong(ownChain) || ownChain.some(({ name }) => form[name]);
  const isTyped = Boolean(form.claimed) && form.source !== "eye" && !session.display.isMarking;
  const isPlain = isFigure(session, game);
  return html`
    ${drawAll([...ofRole("seed", "setting", "play"), ...(isPlain ? claim : [])])}
    ${game.chained ? group(t.form.chainGroup, lacksAnchor(session) || hasOwnChain, drawAll(ownChain)) : nothing}
    ${isPlain ? nothing : group(t.form.claimGroup, isTyped || isWrong(claim), drawAll(claim))}`;
}

function picker(t: Messages, session: Session): TemplateResult {
  const { game, games, verifier, display, isGameLocked } = session;
  return gamePicker(t, {
    id: "game",
    verifier,
    games,
    operators: session.operators,
    operator: session.operator,
    switchTo(operator) {
      session.hooks.beforeReplace?.();
      session.switchOperator(operator);
      session.setDisplay({ isEditing: true });
    },
    chosen: game,
    isOpen: display.isPickerOpen ?? !game,
    setOpen: (isPickerOpen) => session.setDisplay({ isPickerOpen }),
    choose: ({ id }) => session.changeGame(id),
    isLocked: isGameLocked,
  });
}

export function entryPanel(t: Messages, session: Session): TemplateResult {
  const { game, games, form, paster } = session;
  const context = fieldContext(t, session, "", { isEditing: true });
  const seedFields = games[0]?.fields.filter(({ name, role }) => form[name] && role === "seed");
  const fields = game
    ? keyed(game.id, gameFields(context, session, game))
    : html`<div class="fields">${seedFields?.map((field) => fieldView(context, field))}</div>`;
  const folded = isFolded(session) && session.evaluation.drawable;
  const unfold = () => session.setDisplay({ isEditing: true, isAskingHash: false });
  const submit = (event: Event) => {
    event.preventDefault();
    session.submit();
  };
  const example = game && button(t.form.example, () => session.fill(game.example), "quiet once");
  const clear = button(t.form.clear, () => session.fill({}), "quiet once");
  return html`<div class="panel entry" ?data-folded=${folded}>
    ${pasteBox(t, paster, "paste", folded ? { ...t.form.paste, label: t.form.paste.title } : undefined)}
    ${folded ? summary(t, folded, unfold) : nothing}
    <form class="stack" novalidate ?hidden=${folded} @submit=${submit}>
      ${!game && paster.read ? note(t.form.paste.noGame) : nothing}
      ${picker(t, session)}
      ${errorText(t, context.errorAt({ name: "game", kind: "choice" }))}
      ${fields}
      <div class="controls">
        <button class="primary once">${t.form.check}</button>${example ?? nothing}${session.isBlank ? nothing : clear}
      </div>
    </form>
  </div>`;
}
