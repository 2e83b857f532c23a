import { word } from "../messages/index.js";
import { namesOf } from "../pictures/cards.js";
import type { BoardOf } from "../pictures/picture.js";
import { cardPieces } from "./cards.js";
import { stakeBoxes } from "./entry.js";
import { listsText } from "./lists.js";
import { group, note } from "./parts.js";
import { rowMarking } from "./rows.js";
import type { View } from "./view.js";

const SIDES = ["player", "banker"] as const;

export const baccarat: View<BoardOf<"baccarat">> = {
  asDrawn: (board) => ({ claim: listsText(SIDES.map((side) => namesOf(board[side].cards))) }),
  play(board, scene) {
    const { t, form } = scene;
    const reasons = SIDES.map((side) => {
      const { thirdCard, opening } = board[side];
      const reason = t.boards.thirdCard[thirdCard](opening, board.playerThird);
      return thirdCard === "natural" ? reason : word(t, side) + t.form.colon + reason;
    });
    const stakes = group(t.boards.stakes, Boolean(form.bets), stakeBoxes(scene));
    return { controls: [[...new Set(reasons)].map(note), stakes] };
  },
  mark: (board, scene) =>
    rowMarking(scene, {
      drawn: SIDES.map((side) => namesOf(board[side].cards)),
      pieces: cardPieces(scene),
      title: (row) => word(scene.t, SIDES[row] ?? ""),
      canResize: true,
    }),
};
