/** Chicken and Pump: steps that are safe, up to one that loses. */
import type { Key } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { laneBox } from "../pictures/chicken.js";
import type { BoardOf, Box } from "../pictures/picture.js";
import { pumpBox } from "../pictures/pump.js";
import { range } from "../pictures/shapes.js";
import { type Markable, tileMarking } from "./marking.js";
import { note } from "./parts.js";
import type { View } from "./view.js";

type Board = BoardOf<"chicken">;

interface Words {
  step(step: number): string;
  /** What a step is that loses, and one after it. */
  states: [string, string];
  tap: string;
  /** The answers for a step that was safe, and for one that lost. */
  answers: [string, string];
  lossMarked(step: number): string;
  safeUpTo(step: number): string;
}

/** The step that loses, if the claim has one, and how many steps it says were safe. */
function marksOf(claim: string): { loss?: number; safe: number } {
  const number = Number(claim.match(/\d+/)?.[0] ?? 0);
  if (!claim || /[+＋]$/u.test(claim)) return { safe: number };
  const safe = claim.includes(":") ? number - 1 : number;
  return { loss: safe + 1, safe };
}

/** @param lossWord stands before the step that lost, in a claim */
function roadView(
  key: Key,
  lossWord: string,
  boxOf: (step: number) => Box,
  wordsIn: (t: Messages) => Words,
): View<Board> {
  const stepsOf = ({ lanes, danger }: Board, t: Messages) => {
    const { step: nameOf, states } = wordsIn(t);
    const stateOf = (step: number) =>
      step <= danger ? t.boards.safe : states[step === danger + 1 ? 0 : 1];
    return range(lanes, 1).map((step) => ({
      step,
      box: boxOf(step),
      name: nameOf(step),
      state: stateOf(step),
    }));
  };
  return {
    // A player who cashed out vouches only for the steps that they took.
    asDrawn: ({ danger, entered }) => ({
      claim: entered > 0 && entered <= danger ? `${entered}+` : String(danger),
    }),
    play(board, { t, edit }) {
      const spots = stepsOf(board, t).map(({ step, box, name, state }) => ({
        box,
        name: name + t.form.comma + state,
        isPressed: step === board.entered,
        onTap:
          step <= board.danger + 1 &&
          (() => edit({ [key]: step === board.entered ? "" : String(step) })),
      }));
      return { spots, controls: board.entered > 0 ? undefined : note(wordsIn(t).tap) };
    },
    mark(board, scene) {
      const { t, form } = scene;
      const words = wordsIn(t);
      const [wasSafe, wasLost] = words.answers;
      const { loss, safe } = marksOf(form.claimed?.trim() ?? "");
      // A mark also speaks for the steps before it. An answer that would undo it is not offered.
      const steps = stepsOf(board, t).map(({ step, ...tile }): Markable => {
        const answers: Markable["answers"] = [];
        if (!loss || step < loss)
          answers.push([wasSafe, loss ? lossWord + loss : `${Math.max(step, safe)}+`]);
        if (loss ? step === loss : step > safe) answers.push([wasLost, lossWord + step]);
        return { ...tile, answers, unmarked: form.claimed ? "" : undefined };
      });
      const layer = tileMarking(scene, steps);
      const marked = loss ? words.lossMarked(loss) : safe > 0 && words.safeUpTo(safe);
      return { ...layer, controls: marked ? note(marked) : layer.controls };
    },
  };
}

export const chicken = roadView("lanes", "car:", laneBox, ({ boards, guide: { marking } }) => ({
  step: boards.lane,
  states: [boards.danger, boards.pastCar],
  tap: boards.tapLane,
  answers: [marking.crossed, marking.firstCar],
  lossMarked: marking.carMarked,
  safeUpTo: marking.crossedUpTo,
}));

export const pump = roadView("pumps", "pop:", pumpBox, ({ further: { pump } }) => ({
  step: pump.step,
  states: [pump.pops, pump.past],
  tap: pump.tap,
  answers: [pump.held, pump.popped],
  lossMarked: pump.popMarked,
  safeUpTo: pump.heldUpTo,
}));
