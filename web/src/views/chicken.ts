import { laneBox } from "../pictures/chicken.js";
import type { BoardOf } from "../pictures/picture.js";
import { range } from "../pictures/shapes.js";
import { type Markable, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { Scene, View } from "./view.js";

function lanesOf({ lanes, danger }: BoardOf<"chicken">, { t }: Scene) {
  const stateOf = (lane: number) => {
    if (lane <= danger) return t.boards.safe;
    return lane === danger + 1 ? t.boards.danger : t.boards.pastCar;
  };
  return range(lanes, 1).map((lane) => ({
    lane,
    box: laneBox(lane),
    name: t.boards.lane(lane),
    state: stateOf(lane),
  }));
}

/** The lane of the first car, if the claim has one, and how many lanes it says were safe. */
function marksOf(claim: string): { car?: number; safe: number } {
  const number = Number(claim.match(/\d+/)?.[0] ?? 0);
  if (!claim || /[+＋]$/u.test(claim)) return { safe: number };
  const safe = claim.startsWith("car:") ? number - 1 : number;
  return { car: safe + 1, safe };
}

export const chicken: View<BoardOf<"chicken">> = {
  // A player who cashed out vouches only for the lanes that they entered.
  asDrawn: ({ danger, entered }) => ({
    claim: entered > 0 && entered <= danger ? `${entered}+` : String(danger),
  }),
  play(board, scene) {
    const { t, edit } = scene;
    const spots = lanesOf(board, scene).map(({ lane, box, name, state }) => ({
      box,
      name: name + t.form.comma + state,
      isPressed: lane === board.entered,
      onTap:
        lane <= board.danger + 1 &&
        (() => edit({ lanes: lane === board.entered ? "" : String(lane) })),
    }));
    return { spots, controls: note(t.boards.tapLane) };
  },
  mark(board, scene) {
    const { t, form } = scene;
    const { crossed, firstCar } = t.guide.marking;
    const { car, safe } = marksOf(form.claimed?.trim() ?? "");
    // A mark also speaks for the lanes before it. An answer that would undo it is not offered.
    const lanes = lanesOf(board, scene).map(({ lane, ...tile }): Markable => {
      const answers: Markable["answers"] = [];
      if (!car || lane < car)
        answers.push([crossed, car ? `car:${car}` : `${Math.max(lane, safe)}+`]);
      if (car ? lane === car : lane > safe) answers.push([firstCar, `car:${lane}`]);
      return { ...tile, answers, unmarked: form.claimed ? "" : undefined };
    });
    const layer = tileMarking(scene, lanes);
    const marked = car
      ? t.guide.marking.carMarked(car)
      : safe > 0 && t.guide.marking.crossedUpTo(safe);
    return { ...layer, controls: marked ? note(marked) : layer.controls };
  },
};
