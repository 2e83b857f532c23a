/** The view of each kind of board. It is typed from the core, so a missing one fails `tsc`. */
import type { Drawing } from "../generated.js";
import type { BoardOf, Kind } from "../pictures/picture.js";
import { baccarat } from "./baccarat.js";
import { blackjack } from "./blackjack.js";
import { blitz } from "./blitz.js";
import { chicken, pump } from "./chicken.js";
import { coinflip } from "./coinflip.js";
import { dice, primeDice } from "./dice.js";
import { drill } from "./drill.js";
import { floorIsLava } from "./floor-is-lava.js";
import { hilo } from "./hilo.js";
import { keno } from "./keno.js";
import { mines } from "./mines.js";
import { multiplier } from "./multiplier.js";
import { bars, cases, darts, packs, severalPicks } from "./picks.js";
import { plinko, wheel } from "./prizes.js";
import { roulette } from "./roulette.js";
import { slots } from "./slots.js";
import { diamonds, snakes, throws, zoo } from "./tokens.js";
import { moles, tower } from "./tower.js";
import { videoPoker } from "./video-poker.js";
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
  pump,
  moles,
  "rock-paper-scissors": throws,
  snakes,
  cases,
  bars,
  tarot: severalPicks,
  packs,
  darts,
  "prime-dice": primeDice,
  drill,
  diamonds,
  "video-poker": videoPoker,
  slots,
  zoo,
};

export function viewOf(drawing: Drawing): View<Drawing["board"]> {
  return VIEWS[drawing.game];
}
