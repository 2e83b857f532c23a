import type { BaccaratHand } from "../generated.js";
import { word } from "../messages/index.js";
import { cardList, differsAtPlace, hands, namesOf } from "./cards.js";
import type { BoardOf, Painter } from "./picture.js";

export const baccarat: Painter<BoardOf<"baccarat">> = {
  describe({ player, banker, winner }, { t }) {
    const text = ({ cards, total }: BaccaratHand) =>
      cardList(namesOf(cards)) + t.form.comma + t.boards.total(total);
    const outcome = t.boards.winners[winner as "player" | "banker" | "tie"];
    return `${t.boards.baccarat(text(player), text(banker))} ${outcome}`;
  },
  brief: ({ player, banker, winner }, { t }) =>
    `${word(t, winner)} ${player.total}–${banker.total}`,
  paint(board, canvas) {
    const { t } = canvas;
    const side = (name: "player" | "banker") => {
      const hasWon = board.winner === name;
      const title = [
        word(t, name),
        t.boards.total(board[name].total),
        hasWon && t.payout.outcomes.won,
      ];
      return {
        title: title.filter(Boolean).join(" · "),
        hasWon,
        cards: board[name].cards.map((card, index) => ({
          ...card,
          differs: differsAtPlace(canvas, index, name),
        })),
      };
    };
    return hands(canvas, [side("player"), side("banker")]);
  },
};
