/** The interface of a game's view. A view draws the board that it is given and knows no rules. */
import type { TemplateResult } from "lit-html";
import type { Drawing, Form, Game, Key, Report } from "../generated.js";
import type { Messages } from "../messages/index.js";

/** Whether a tap on the drawing enters the casino's result (`claim`) or the player's moves. */
export type Tapping = "claim" | "play";

export type BoardOf<G extends Game> = Extract<Drawing, { game: G }>["board"];

export interface Scene {
  t: Messages;
  report: Report;
  /** The fields as typed, which may hold more than the report could use. */
  form: Form;
  /** The items of each list in one of those fields. */
  lists(key: Key): string[][];
  /** Undefined when the drawing is read-only. */
  tapping: Tapping | undefined;
  /** The index of the draw that is selected in the working panel. The view highlights it. */
  draw: number | undefined;
  /** The page on show, in a drawing that has several, such as the rounds of Floor is Lava. */
  page: number | undefined;
  turnTo(page: number): void;
  edit(changes: Form): void;
}

export interface View<Board> {
  taps: readonly Tapping[];
  /** The drawing in words, for its caption, screen readers and saved reports. */
  describe(board: Board, t: Messages): string;
  draw(board: Board, scene: Scene): TemplateResult;
}
