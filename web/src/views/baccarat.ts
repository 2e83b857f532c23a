import { word } from "../messages/index.js";
import { namesOf } from "../pictures/cards.js";
import type { BoardOf } from "../pictures/picture.js";
import { cardMarking } from "./cards.js";
import { stakeBoxes } from "./entry.js";
import { listsText } from "./lists.js";
import { note } from "./parts.js";
import type { View } from "./view.js";

const SIDES = ["player", "banker"] as const;

export const baccarat: View<BoardOf<"baccarat">> = {
  asDrawn: (board) => ({ claim: listsText(SIDES.map((side) => namesOf(board[side].cards))) }),
  play(board, scene) {
    const { t } = scene;
    const reasons = SIDES.map((side) => {
      const { thirdCard, opening } = board[side];
      const reason = t.boards.thirdCard[thirdCard](opening, board.playerThird);
      return thirdCard === "natural" ? reason : word(t, side) + t.form.colon + reason;
    });
    return {
      controls: [[...new Set(reasons)].map(note), note(t.boards.stakes), stakeBoxes(scene)],
    };
  },
  mark: (_, scene) =>
    cardMarking(
      scene,
      SIDES.map((side) => word(scene.t, side)),
    ),
};
