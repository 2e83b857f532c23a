import { html, nothing } from "lit-html";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { card, cardList, cardPicker, claimPicker } from "./cards.js";
import { moves } from "./parts.js";
import type { BoardOf, View } from "./view.js";

const MAX_CARDS_DESCRIBED = 52;

export const hilo: View<BoardOf<"hilo">> = {
  taps: ["claim", "play"],
  describe({ cards }, t) {
    const ellipsis = cards.length > MAX_CARDS_DESCRIBED ? " …" : "";
    return t.boards.hilo(cardList(cards.slice(0, MAX_CARDS_DESCRIBED)) + ellipsis);
  },
  draw({ cards, startCard, guesses }, scene) {
    const { t, report, tapping, edit } = scene;
    const isLost = (index: number) =>
      report.payout?.outcome === "lost" && report.payout.step === index + 1;
    const dealt = cards.map((name, draw) => {
      const guess = guesses[draw];
      return card(
        scene,
        { card: name, draw },
        guess ? word(t, guess) + (isLost(draw) ? " ✗" : "") : draw + 1,
        isLost(draw) && "flagged",
      );
    });
    const start = startCard ? card(scene, { card: startCard, draw: -1 }, t.boards.start) : nothing;
    const play = html`
      ${cardPicker(scene, label(t, "startCard"), (startCard) => edit({ startCard }))}
      ${startCard ? moves(scene, "guesses", ["higher", "lower", "skip"]) : nothing}`;
    return html`
      <ol class="cards">${start}${dealt}</ol>
      ${tapping === "play" ? play : claimPicker(scene)}`;
  },
};
