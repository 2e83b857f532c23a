import { word } from "../messages/index.js";
import { cardList, differsAtPlace, type Hand, hands } from "./cards.js";
import type { BoardOf, Painter } from "./picture.js";

type Board = BoardOf<"video-poker">;

export const dealtHand = ({ cards }: Board) => cards.slice(0, cards.length / 2);

export const videoPoker: Painter<Board> = {
  describe: (board, { t }) =>
    t.further.poker.describe(
      cardList(dealtHand(board)),
      cardList(board.cards.slice(dealtHand(board).length)),
    ),
  brief: (board) => cardList(dealtHand(board)),
  paint(board, canvas) {
    const { t } = canvas;
    const { dealt, last, held } = t.further.poker;
    const first = dealtHand(board).map((card, draw) => ({
      card,
      draw,
      caption: board.hold?.includes(draw) ? held : " ",
      differs: differsAtPlace(canvas, draw),
    }));
    const drawn = board.last.map((card, place) => ({
      ...card,
      differs: differsAtPlace(canvas, place, "final_hand") || differsAtPlace(canvas, card.draw),
    }));
    const hasWon = board.hand !== "nothing";
    const after: Hand[] = board.hand
      ? [{ title: `${last} · ${word(t, board.hand)}`, cards: drawn, hasWon }]
      : [];
    return hands(canvas, [{ title: dealt, cards: first }, ...after]);
  },
};
