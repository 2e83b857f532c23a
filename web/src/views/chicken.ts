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
    const lanes = lanesOf(board, scene).map(({ lane, ...tile }): Markable => {
      const [safe, car] = [`${lane}+`, `car:${lane}`];
      return {
        ...tile,
        answers: [
          [t.guide.marking.crossed, safe],
          [t.guide.marking.firstCar, car],
        ],
        unmarked: form.claimed === safe || form.claimed === car ? "" : undefined,
      };
    });
    return tileMarking(scene, lanes);
  },
};
