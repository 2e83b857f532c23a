/** What a player can do with a game's picture: enter their moves, and say what they saw. */
import type { TemplateResult } from "lit-html";
import type { Form, Key } from "../generated.js";
import type { Box, Canvas } from "../pictures/picture.js";

/** The state of a board's controls. It never affects the report. */
export interface Pointing {
  page?: number;
  /** The index of the tile or piece that is being asked about. */
  selected?: number;
  /** The stake that a tap on a table places. */
  chip?: string;
}

export interface Scene extends Canvas, Pointing {
  /** The fields as typed, which may hold more than the report could use. */
  form: Form;
  /** The items of each list in one of those fields. */
  lists(key: Key): string[][];
  /** The choices that the game offers for a field. */
  choicesOf(key: Key): string[];
  /** One of the form's fields, drawn again beside the picture. */
  field(key: Key): TemplateResult;
  point(changes: Pointing): void;
  edit(changes: Form): void;
  /** Edits a field from a box that is being typed in. */
  type(event: Event, key: Key, text: string): void;
}

/** A button that lies over a part of the picture. */
export interface Spot {
  box: Box;
  /** The name that a screen reader announces. */
  name: string;
  isPressed: boolean;
  /** `false` if it cannot be tapped now. */
  onTap: (() => void) | false;
}

/** The spots on the picture, and the controls under it. */
export interface Layer {
  spots?: Spot[];
  controls?: unknown;
  /** The player's own version of a result that is corrected piece by piece. */
  inPlaceOfPicture?: unknown;
  /** What is asked about the piece that has been tapped. */
  question?: unknown;
}

export interface View<Board> {
  /** Whether the casino shows the result as one figure, which is as easy to type as to confirm. */
  isFigure?: true;
  /** The claim that the picture stands for, or what the player must enter before it has one. */
  asDrawn(board: Board, scene: Scene): { claim: string } | { first: string };
  /** For entering what the player did. No tap here can make the result differ. */
  play?(board: Board, scene: Scene): Layer;
  /** For entering what the player saw, once they have said that the picture is not it. */
  mark(board: Board, scene: Scene): Layer;
  /** A question about the amount, where it could mean two things. */
  aboutStake?(board: Board, scene: Scene): unknown;
}
