import { word } from "../messages/index.js";
import { cardList, cardRows, differsAtPlace } from "./cards.js";
import type { BoardOf, Canvas, Painter } from "./picture.js";

type Board = BoardOf<"hilo">;

const MAX_CARDS_DESCRIBED = 52;
const CARDS_IN_BRIEF = 6;

/**
 * The stream has no end, so only the cards played are shown: one for each guess, or as many as were
 * claimed. With neither, `page` or the bet's `cards` says how many, and otherwise there is one.
 */
export function cardsPlayed({ cards, guesses }: Board, { report, page }: Canvas): string[] {
  const claimed = Array.isArray(report.claimed) ? report.claimed.length : 0;
  const asked = page ?? (report.inputs.cards ? cards.length : 1);
  return cards.slice(0, Math.max(guesses.length, claimed) || asked);
}

export const hilo: Painter<Board> = {
  describe(board, canvas) {
    const cards = cardsPlayed(board, canvas);
    const ellipsis = cards.length > MAX_CARDS_DESCRIBED ? " …" : "";
    return canvas.t.boards.hilo(cardList(cards.slice(0, MAX_CARDS_DESCRIBED)) + ellipsis);
  },
  brief: ({ cards }) => `${cardList(cards.slice(0, CARDS_IN_BRIEF))} …`,
  paint(board, canvas) {
    const { t, report, isSmall, draw: selected = 0 } = canvas;
    const { startCard, guesses } = board;
    const count = Math.max(cardsPlayed(board, canvas).length, selected + 1);
    const dealt = (isSmall ? board.cards : board.cards.slice(0, count)).map((card, draw) => {
      const guess = guesses[draw];
      return {
        card,
        draw,
        caption: guess ? word(t, guess) : draw + 1,
        isFlagged: report.payout?.outcome === "lost" && report.payout.step === draw + 1,
        differs: differsAtPlace(canvas, draw),
      };
    });
    const start = startCard ? [{ card: startCard, draw: -1, caption: t.boards.start }] : [];
    return cardRows(canvas, [...start, ...dealt]);
  },
};
