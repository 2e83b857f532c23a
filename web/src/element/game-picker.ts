/** The choice of a casino, and of a game by its picture. */
import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { CASINOS, type GameInfo } from "../generated.js";
import { label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import type { Operator } from "../operators.js";
import type { Verifier } from "../types.js";
import { thumbnail } from "../views/inline.js";
import { chip, grid } from "../views/parts.js";
import { exampleOf } from "./examples.js";

export interface GamePicker {
  id: string;
  verifier: Verifier;
  /** If there are several, it has a switch between them. */
  operators: Operator[];
  games: GameInfo[];
  /** The operator of those games. */
  operator: Operator;
  switchTo(operator: Operator): void;
  chosen: GameInfo | undefined;
  /** Whether the list is open. It closes with a choice. */
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  choose(game: GameInfo): void;
  isLocked?: boolean;
}

function operatorSwitch(t: Messages, { operators, operator, switchTo }: GamePicker): unknown {
  const option = (id: Operator) => chip(CASINOS[id], () => switchTo(id), id === operator);
  return operators.length > 1
    ? html`<div class="switch" role="group" aria-label=${t.verdicts.casino}>${operators.map(option)}</div>`
    : nothing;
}

export function gamePicker(t: Messages, picker: GamePicker): TemplateResult {
  const { id, verifier, games, chosen, isLocked = false, isOpen, setOpen } = picker;
  const face = (game: GameInfo) =>
    guard([game.id, t.tag], () => [
      thumbnail(t, exampleOf(verifier, game)),
      html`<b>${game.name}</b>`,
    ]);
  const option = (game: GameInfo) => {
    const choose = ({ currentTarget }: Event) => {
      // The list closes, so the focus goes back to the button that opens it.
      const picked = (currentTarget as Element).closest(".game-picker");
      picked?.querySelector<HTMLElement>(":scope > button")?.focus();
      setOpen(false);
      picker.choose(game);
    };
    return html`<button
      type="button"
      class="once"
      data-game=${game.id}
      aria-pressed=${live(game === chosen)}
      @click=${choose}
    >${face(game)}</button>`;
  };
  const isListed = isOpen && !isLocked;
  return html`<div class="game-picker">
    ${operatorSwitch(t, picker)}
    <button
      type="button"
      id=${id}
      .value=${chosen?.id ?? ""}
      aria-expanded=${isListed}
      ?disabled=${isLocked}
      @click=${() => setOpen(!isOpen)}
    >
      <span class="spoken">${label(t, "game")}</span>
      ${chosen ? face(chosen) : html`<b>${t.form.choose}</b>`}
    </button>
    ${isListed ? grid("games", games.map(option)) : ""}
  </div>`;
}
