import type { BoardOf } from "../pictures/picture.js";
import { cardPieces } from "./cards.js";
import { rowView } from "./rows.js";

const cardsDealt = ({ cards, repeat }: BoardOf<"blitz">) =>
  cards.slice(0, repeat ? repeat[1] + 1 : undefined);

export const blitz = rowView(cardsDealt, (_, scene) => cardPieces(scene), true);
