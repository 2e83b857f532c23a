import { cardList, cardRows, differsAtPlace } from "./cards.js";
import type { BoardOf, Painter } from "./picture.js";

export const blitz: Painter<BoardOf<"blitz">> = {
  describe: ({ cards, repeat }, { t }) =>
    repeat
      ? t.boards.blitzLost(repeat[1] + 1, repeat[0] + 1, cardList(cards))
      : t.boards.blitzWon(cardList(cards)),
  brief: ({ cards }) => cardList(cards),
  paint({ cards, repeat }, canvas) {
    const { boards } = canvas.t;
    const [first, second = cards.length] = repeat ?? [];
    const dealt = cards.map((card, draw) => {
      const flag = (draw === first && boards.first) || (draw === second && boards.repeat);
      return {
        card,
        draw,
        caption: flag || draw + 1,
        isFlagged: Boolean(flag),
        isUnplayed: draw > second,
        differs: differsAtPlace(canvas, draw),
      };
    });
    return cardRows(canvas, dealt);
  },
};
