/**
 * What a game's picture is made from. A picture is SVG text and needs no DOM, so the element, the
 * saved report and `toSvg` all show the same one. It draws the board that it is given, and knows no
 * rules.
 */
import type { Drawing, Report } from "../generated.js";
import type { Markup } from "../markup.js";
import type { Messages } from "../messages/index.js";
import type { Palette } from "./palette.js";

/** A kind of board. Games of several casinos may share one. */
export type Kind = Drawing["game"];
export type BoardOf<K extends Kind> = Extract<Drawing, { game: K }>["board"];

/** Pictures are this wide, but for some small ones. It is about a phone's width in pixels. */
export const WIDTH = 320;

export interface Canvas {
  t: Messages;
  report: Report;
  ink: Palette;
  /** The draw that is selected in the working, which the picture highlights. */
  draw?: number;
  /** Which part to show of a board that has several, such as a round of Floor is Lava. */
  page?: number;
  /** A small picture leaves out the labels, which could not be read. */
  isSmall?: boolean;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Picture {
  width: number;
  height: number;
  shapes: Markup;
  /** The transforms that the shape of class `moving` passes through before it comes to rest. */
  motion?: string[];
}

export interface Painter<Board> {
  paint(board: Board, canvas: Canvas): Picture;
  /** The picture in sentences, for its caption, screen readers and plain text. */
  describe(board: Board, canvas: Canvas): string;
  /** The result in a few words, for a row of a list. */
  brief(board: Board, canvas: Canvas): string;
}
