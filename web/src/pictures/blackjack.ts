import type { BlackjackHand } from "../generated.js";
import { cardList, type Hand, hands, namesOf } from "./cards.js";
import type { BoardOf, Painter } from "./picture.js";

const MIN_CARDS_DESCRIBED = 10;

export const blackjack: Painter<BoardOf<"blackjack">> = {
  describe({ cards, hands, dealer }, { t }) {
    const used = [...hands, dealer].flatMap((held) => held.cards).length;
    return t.boards.blackjack(cardList(cards.slice(0, Math.max(used, MIN_CARDS_DESCRIBED))));
  },
  brief: ({ hands, dealer }) =>
    [...hands, dealer].map((held) => cardList(namesOf(held.cards))).join(" / "),
  paint(board, canvas) {
    const { t, report } = canvas;
    const seat = (name: string, held: BlackjackHand, isActive = false): Hand => {
      const title = [
        name,
        t.boards.total(held.total),
        held.doubled && t.boards.doubled,
        held.total > 21 && t.boards.bust,
        held.outcome && t.payout.outcomes[held.outcome],
        isActive && t.boards.yourTurn,
      ];
      return {
        title: title.filter(Boolean).join(" · "),
        cards: held.cards,
        hasWon: held.outcome === "won",
      };
    };
    const nameOf = (index: number) =>
      board.hands.length > 1 ? t.boards.hand(index + 1) : t.boards.you;
    // The cards compare in any order, so one that differs has no place on the table.
    const strays = report.differences.map(({ shown }) => ({
      card: String(shown),
      draw: -1,
      differs: true,
    }));
    return hands(canvas, [
      ...board.hands.map((held, index) => seat(nameOf(index), held, index === board.active)),
      seat(t.boards.dealer, board.dealer),
      ...(strays.length > 0 ? [{ title: t.boards.notDealt, cards: strays }] : []),
    ]);
  },
};
