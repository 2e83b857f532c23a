/** The view of each game. It is typed from the generated union, so a missing view fails `tsc`. */
import type { Drawing, Game } from "../generated.js";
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
import { plinko } from "./plinko.js";
import { roulette } from "./roulette.js";
import { tower } from "./tower.js";
import type { BoardOf, View } from "./view.js";
import { wheel } from "./wheel.js";

const VIEWS: { [G in Game]: View<BoardOf<G>> } = {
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
