/** Cases, Bars, Tarot, Packs and Darts: multipliers out of a table. */
import { dartPrizes } from "../pictures/darts.js";
import { BAR_LAYOUT, packCards, timesText } from "../pictures/picks.js";
import type { BoardOf } from "../pictures/picture.js";
import { pieceBox } from "../pictures/row.js";
import { typedFigure } from "./entry.js";
import { numbers, toggled } from "./lists.js";
import { note } from "./parts.js";
import { rowView, wordPieces } from "./rows.js";
import type { Scene, View } from "./view.js";

type Board = BoardOf<"cases">;

const MOST_BARS = 5;

function prizePieces(scene: Scene, prizes: string[]) {
  const rising = [...new Set(prizes)].sort((a, b) => Number(a) - Number(b));
  // A typed claim may have an x, or a card's number.
  return wordPieces(scene, rising, (prize) =>
    /^\d+\.\d+$/.test(prize) ? timesText(prize) : prize,
  );
}

const ofTables = ({ tables }: Board, scene: Scene) => prizePieces(scene, tables.flat());

export const severalPicks = rowView(({ multipliers }: Board) => multipliers, ofTables);
export const cases: View<Board> = { ...severalPicks, isFigure: true };

const packMultipliers = rowView(
  (board: Board) => packCards(board).map((card) => card.multiplier),
  ofTables,
);

export const packs: View<Board> = {
  ...packMultipliers,
  // Cards that were typed by their numbers cannot be mixed with multipliers.
  mark: (board, scene) =>
    /^[\d\s,]+$/.test(scene.form.claimed ?? "")
      ? typedFigure(scene)
      : packMultipliers.mark(board, scene),
};

export const bars: View<Board> = {
  ...severalPicks,
  play({ multipliers }, scene) {
    const { t, edit } = scene;
    const picks = numbers(scene, "picks");
    const spots = multipliers.map((multiplier, bar) => ({
      box: pieceBox(BAR_LAYOUT, bar),
      name: t.further.picks.bar(bar) + t.form.comma + timesText(multiplier),
      isPressed: picks.includes(bar),
      onTap:
        (picks.length < MOST_BARS || picks.includes(bar)) &&
        (() => edit({ picks: toggled(picks, bar).join(" ") })),
    }));
    return {
      spots,
      controls: note(picks.length > 1 ? t.further.picks.shares(picks.length) : t.boards.tapPicks),
    };
  },
};

export const darts: View<BoardOf<"darts">> = {
  isFigure: true,
  ...rowView(
    ({ multiplier }: BoardOf<"darts">) => [multiplier],
    (board, scene) => prizePieces(scene, dartPrizes(board)),
  ),
};
