import { html, nothing, svg } from "lit-html";
import { label } from "../messages/describe.js";
import { word } from "../messages/index.js";
import { dial } from "./dial.js";
import { hasBet, toggledBet } from "./lists.js";
import { chip, classes, controls, grid, note, range, tile, toggleClaim } from "./parts.js";
import type { BoardOf, Scene, View } from "./view.js";

/** The pockets of a European wheel, clockwise. */
const POCKETS = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14,
  31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
];
const OUTSIDE = ["red", "black", "odd", "even", "1-18", "19-36", "1-12", "13-24", "25-36"];

function colour({ red }: BoardOf<"roulette">, pocket: number): "green" | "red" | "black" {
  if (pocket === 0) return "green";
  return red.includes(pocket) ? "red" : "black";
}

function outsideBets(scene: Scene) {
  const { t, edit } = scene;
  const bet = (place: string, name: string) =>
    chip(name, () => edit({ bets: toggledBet(scene, place) }), hasBet(scene, place));
  const bets = [
    OUTSIDE.map((place) => bet(place, word(t, place))),
    range(3, 1).map((n) => bet(`column${n}`, t.boards.column(n))),
  ];
  return html`${controls(label(t, "bets"), bets)}${note(t.boards.chipsNote)}`;
}

export const roulette: View<BoardOf<"roulette">> = {
  taps: ["claim", "play"],
  describe(board, t) {
    const name = colour(board, board.pocket);
    return t.boards.roulette(
      board.pocket,
      (name === "green" ? t.boards.green : word(t, name)).toLowerCase(),
    );
  },
  draw(board, scene) {
    const { report, tapping, edit } = scene;
    const hub = svg`
      <g class="segment ${colour(board, board.pocket)}">
        <circle r="34" />
        <text class="big" y="12">${board.pocket}</text>
      </g>
      <circle class="white-ball" cy="-70" r="4" />`;
    const segments = POCKETS.map((pocket) => ({ look: colour(board, pocket), text: pocket }));
    const table = range(37).map((pocket) =>
      tile(scene, {
        name: String(pocket),
        look: classes(
          colour(board, pocket),
          pocket === board.pocket && "winner",
          board.covered.includes(pocket) && "covered",
        ),
        content: pocket,
        isClaimed: report.claimed === pocket,
        isPressed: tapping === "claim" ? report.claimed === pocket : hasBet(scene, String(pocket)),
        onTap: () =>
          tapping === "claim"
            ? toggleClaim(scene, pocket)
            : edit({ bets: toggledBet(scene, String(pocket)) }),
      }),
    );
    return html`
      ${dial(segments, POCKETS.indexOf(board.pocket), scene.draw === 0, hub)}
      ${tapping || board.covered.length > 0 ? grid("baize", table) : nothing}
      ${tapping === "play" ? outsideBets(scene) : nothing}`;
  },
};
