import { html } from "lit-html";
import { card, cardList, claimPicker } from "./cards.js";
import type { BoardOf, View } from "./view.js";

export const blitz: View<BoardOf<"blitz">> = {
  taps: ["claim"],
  describe: ({ cards, repeat }, t) =>
    repeat
      ? t.boards.blitzLost(repeat[1] + 1, repeat[0] + 1, cardList(cards))
      : t.boards.blitzWon(cardList(cards)),
  draw({ cards, repeat }, scene) {
    const [first, second = cards.length] = repeat ?? [];
    const dealt = cards.map((name, draw) => {
      const flag =
        (draw === first && scene.t.boards.first) || (draw === second && scene.t.boards.repeat);
      return card(
        scene,
        { card: name, draw },
        flag || draw + 1,
        flag ? "flagged" : draw > second && "unplayed",
      );
    });
    return html`<ol class="cards">${dealt}</ol>${claimPicker(scene)}`;
  },
};
