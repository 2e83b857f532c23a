import { firstHandBox, namesOf } from "../pictures/cards.js";
import type { BoardOf } from "../pictures/picture.js";
import { dealtHand } from "../pictures/video-poker.js";
import { cardPieces } from "./cards.js";
import { listsText, toggled } from "./lists.js";
import { chip, controls } from "./parts.js";
import { rowMarking } from "./rows.js";
import type { View } from "./view.js";

type Board = BoardOf<"video-poker">;

const NONE_HELD = "none";

const handsOf = (board: Board) =>
  [dealtHand(board), namesOf(board.last)].filter((hand) => hand.length > 0);

export const videoPoker: View<Board> = {
  asDrawn: (board, { t }) =>
    board.hold ? { claim: listsText(handsOf(board)) } : { first: t.further.poker.first },
  play(board, scene) {
    const { t, edit } = scene;
    const held = board.hold ?? [];
    const spots = dealtHand(board).map((card, place) => ({
      box: firstHandBox(place),
      name: cardPieces(scene).name(card),
      isPressed: held.includes(place),
      onTap: () => edit({ hold: toggled(held, place).sort().join(" ") || NONE_HELD }),
    }));
    const { holdNone } = t.further.poker;
    return {
      spots,
      controls: controls(
        holdNone,
        chip(holdNone, () => edit({ hold: NONE_HELD }), board.hold?.length === 0),
      ),
    };
  },
  mark(board, scene) {
    const { dealt, last } = scene.t.further.poker;
    return rowMarking(scene, {
      drawn: handsOf(board),
      pieces: cardPieces(scene),
      title: (row) => (row > 0 ? last : dealt),
    });
  },
};
