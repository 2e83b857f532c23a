import type { BoardOf } from "../pictures/picture.js";
import { cardPieces } from "./cards.js";
import { rowMarking } from "./rows.js";
import type { View } from "./view.js";

const cardsDealt = ({ cards, repeat }: BoardOf<"blitz">) =>
  cards.slice(0, repeat ? repeat[1] + 1 : undefined);

export const blitz: View<BoardOf<"blitz">> = {
  asDrawn: (board) => ({ claim: cardsDealt(board).join(" ") }),
  mark: (board, scene) =>
    rowMarking(scene, { drawn: [cardsDealt(board)], pieces: cardPieces(scene), canResize: true }),
};
