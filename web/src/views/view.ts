/** What a view is given, and what it gives back. A view draws what it is told and knows no rules. */
import type { TemplateResult } from "lit-html";
import type { Drawing, Form, Game, Report } from "../generated.js";
import type { Messages } from "../messages/index.js";

/** What a tap on the drawing enters. */
export type Tapping = "claim" | "play";

export type BoardOf<G extends Game> = Extract<Drawing, { game: G }>["board"];

export interface Scene {
  t: Messages;
  report: Report;
  /** The fields as typed, which may hold more than the report could use. */
  form: Form;
  /** Nothing when the drawing cannot be changed. */
  tapping: Tapping | undefined;
  /** The draw chosen in the working. */
  draw: number | undefined;
  /** The part being looked at, in a drawing that has several. */
  page: number | undefined;
  turnTo(page: number): void;
  edit(changes: Form): void;
}

export interface View<Board> {
  taps: readonly Tapping[];
  /** The text equivalent. */
  describe(board: Board, t: Messages): string;
  draw(board: Board, scene: Scene): TemplateResult;
}
