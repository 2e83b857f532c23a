/** The view of each kind of board. It is typed from the core, so a missing one fails `tsc`. */
import type { Drawing } from "../generated.js";
import type { BoardOf, Kind } from "../pictures/picture.js";
import { baccarat } from "./baccarat.js";
import { blackjack } from "./blackjack.js";
import { blitz } from "./blitz.js";
import { chicken } from "./chicken.js";
import { coinflip } from "./coinflip.js";
import { dice } from "./dice.js";
import { floorIsLava } from "./floor-is-lava.js";
import { hilo } from "./hilo.js";
import { keno } from "./keno.js";
import { mines } from "./mines.js";
import { multiplier } from "./multiplier.js";
import { plinko, wheel } from "./prizes.js";
import { roulette } from "./roulette.js";
import { tower } from "./tower.js";
import type { View } from "./view.js";

const VIEWS: { [K in Kind]: View<BoardOf<K>> } = {
  dice,
  limbo: multiplier,
  plinko,
  keno,
  mines,
  roulette,
  wheel,
  blackjack,
  hilo,
  baccarat,
  blitz,
  coinflip,
  tower,
  chicken,
  "floor-is-lava": floorIsLava,
  crash: multiplier,
  slide: multiplier,
};

export function viewOf(drawing: Drawing): View<Drawing["board"]> {
  return VIEWS[drawing.game];
}
