import type { BoardOf } from "../pictures/picture.js";
import { cardMarking } from "./cards.js";
import type { View } from "./view.js";

export const blitz: View<BoardOf<"blitz">> = {
  asDrawn: ({ cards, repeat }) => ({
    claim: cards.slice(0, repeat ? repeat[1] + 1 : undefined).join(" "),
  }),
  mark: (_, scene) => cardMarking(scene),
};
