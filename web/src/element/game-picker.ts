/** The choice of a game, by its picture. */
import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import type { GameInfo } from "../generated.js";
import { label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import type { Verifier } from "../types.js";
import { thumbnail } from "../views/inline.js";
import { grid } from "../views/parts.js";
import { exampleOf } from "./examples.js";

export interface GamePicker {
  id: string;
  verifier: Verifier;
  games: GameInfo[];
  chosen: GameInfo | undefined;
  /** Whether the list is open. It closes with a choice. */
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  choose(game: GameInfo): void;
  isLocked?: boolean;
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
      const opener = (currentTarget as Element).closest(".game-picker")?.querySelector("button");
      opener?.focus();
      setOpen(false);
      picker.choose(game);
    };
    return html`<button
      type="button"
      data-game=${game.id}
      aria-pressed=${live(game === chosen)}
      @click=${choose}
    >${face(game)}</button>`;
  };
  const isListed = isOpen && !isLocked;
  return html`<div class="game-picker">
    <button
      type="button"
      id=${id}
      .value=${chosen?.id ?? ""}
      aria-expanded=${isListed}
      ?disabled=${isLocked}
      @click=${() => setOpen(!isOpen)}
    >
      <span class="muted">${label(t, "game")}</span>
      ${chosen ? face(chosen) : html`<b>${t.form.choose}</b>`}
      <span class="action" ?hidden=${isLocked || isListed}>${t.form.changeGame}</span>
    </button>
    ${isListed ? grid("games", games.map(option)) : ""}
  </div>`;
}
