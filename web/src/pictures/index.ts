/** The picture of each kind of board. It is typed from the core, so a missing one fails `tsc`. */
import type { Drawing, Report } from "../generated.js";
import type { Markup } from "../markup.js";
import { valueText } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { baccarat } from "./baccarat.js";
import { blackjack } from "./blackjack.js";
import { blitz } from "./blitz.js";
import { chicken } from "./chicken.js";
import { coinflip } from "./coinflip.js";
import { darts } from "./darts.js";
import { dice, primeDice } from "./dice.js";
import { drill } from "./drill.js";
import { floorIsLava } from "./floor-is-lava.js";
import { hilo } from "./hilo.js";
import { keno } from "./keno.js";
import { mines } from "./mines.js";
import { crash, limbo, slide } from "./multipliers.js";
import { LIGHT } from "./palette.js";
import { bars, cases, packs, tarot } from "./picks.js";
import type { BoardOf, Canvas, Kind, Painter, Picture } from "./picture.js";
import { plinko } from "./plinko.js";
import { pump } from "./pump.js";
import { roulette } from "./roulette.js";
import {
  type Attributes,
  BOLD,
  differenceColour,
  group,
  placed,
  rounded,
  shape,
  sign,
  sizeToFit,
  text,
  widthOf,
} from "./shapes.js";
import { slots } from "./slots.js";
import { snakes } from "./snakes.js";
import { diamonds, throws, zoo } from "./tokens.js";
import { moles, tower } from "./tower.js";
import { videoPoker } from "./video-poker.js";
import { wheel } from "./wheel.js";

/** Rings and badges reach this far past a picture's edge. */
export const MARGIN = 6;

const PAINTERS: { [K in Kind]: Painter<BoardOf<K>> } = {
  dice,
  limbo,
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
  crash,
  slide,
  pump,
  moles,
  "rock-paper-scissors": throws,
  snakes,
  cases,
  bars,
  tarot,
  packs,
  darts,
  "prime-dice": primeDice,
  drill,
  diamonds,
  "video-poker": videoPoker,
  slots,
  zoo,
};

function painterOf({ drawing }: Report): Painter<Drawing["board"]> {
  return PAINTERS[drawing.game];
}

/** The line under a picture that says what its marks mean. */
function differenceKey({ t, report }: Canvas): string {
  const [only] = report.differences;
  const isOneFigure = typeof report.claimed !== "object" && !("danger" in report.drawing.board);
  return only && isOneFigure ? t.boards.youSaw(valueText(t, only.shown)) : t.boards.differsHere;
}

export function pictureOf(canvas: Canvas): Picture {
  const { report, ink } = canvas;
  const picture = painterOf(report).paint(report.drawing.board, canvas);
  if (report.differences.length === 0 || canvas.isSmall) return picture;
  const [key, colour] = [differenceKey(canvas), differenceColour(canvas)];
  const size = sizeToFit(key, picture.width - 30, 14);
  const [x, y] = [picture.width / 2 + 11, picture.height + 20];
  const shapes = group(
    picture.shapes,
    placed(x - widthOf(key, 1.1 * size) / 2 - 12, y, sign("fail", colour, ink.surface)),
    text([x, y], key, size, colour, { ...BOLD, class: "difference-key" }),
  );
  return { ...picture, height: picture.height + 30, shapes };
}

/** A picture as an `svg` element. */
export function svgOf({ width, height, shapes }: Picture, attributes: Attributes): Markup {
  const viewBox = [-MARGIN, -MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map(rounded);
  return shape("svg", { ...attributes, viewBox: viewBox.join(" ") }, shapes);
}

/** The picture in sentences. */
export function describePicture(t: Messages, report: Report, page?: number): string {
  return painterOf(report).describe(report.drawing.board, { t, report, page, ink: LIGHT });
}

/** The result in a few words. */
export function briefOf(t: Messages, report: Report): string {
  return painterOf(report).brief(report.drawing.board, { t, report, ink: LIGHT });
}

/** A report with nothing of what the player saw, so that its picture is the board alone. */
export function withoutClaim(report: Report): Report {
  return { ...report, differences: [], confirmedByEye: true };
}
