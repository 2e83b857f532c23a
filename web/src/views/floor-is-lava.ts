import { html } from "lit-html";
import type { DrawnTile } from "../generated.js";
import { groups, movedTo, numbers, toggledInGroup } from "./lists.js";
import { chip, grid, legend, namedControls, note, range, tile } from "./parts.js";
import type { BoardOf, View } from "./view.js";

const sorted = (tiles: DrawnTile[]) => tiles.map(({ tile }) => tile).sort((a, b) => a - b);

/** Splits the claim into one list of tiles per round. The user may have typed one per level. */
function claimedByRound(lists: number[][], rounds: number, drops: number): number[][] {
  if (lists.every((list) => list.length <= drops)) return lists;
  return lists.flatMap((list) =>
    range(rounds).map((round) => list.slice(round * drops, (round + 1) * drops)),
  );
}

export const floorIsLava: View<BoardOf<"floor-is-lava">> = {
  taps: ["claim", "play"],
  describe: ({ levels }, t) =>
    t.boards.lava(levels.map((level) => sorted(level.survivors).join(" ")).join(" / ")),
  draw({ levels }, scene) {
    const { t, tapping, edit, turnTo } = scene;
    const steps = levels.flatMap((level) => level.rounds);
    const rounds = steps.length / levels.length;
    const hasDraw = (tiles: DrawnTile[]) => tiles.some(({ draw }) => draw === scene.draw);
    const survivorsLevel = levels.findIndex((level) => hasDraw(level.survivors));
    const stepOfDraw =
      survivorsLevel >= 0 ? (survivorsLevel + 1) * rounds - 1 : steps.findIndex(hasDraw);
    const step = Math.min(scene.page ?? Math.max(stepOfDraw, 0), steps.length - 1);
    const [level, round] = [Math.floor(step / rounds), step % rounds];
    const dropping = steps[step] ?? [];
    const dropped = steps.slice(step - round, step).flat();
    const all = [...(levels[level]?.rounds.flat() ?? []), ...(levels[level]?.survivors ?? [])];
    const [claimed, picks] = [
      claimedByRound(groups(scene, "claimed"), rounds, dropping.length),
      numbers(scene, "picks"),
    ];

    const pick = (number: number, isSafe: boolean) => {
      if (isSafe && picks[step] !== number) turnTo(Math.min(step + 1, steps.length - 1));
      edit({ picks: movedTo(picks, step, number) });
    };
    const tiles = range(49).map((number) => {
      const isIn = (list: DrawnTile[]) => list.some(({ tile }) => tile === number);
      const state = isIn(dropping) ? "dropsNow" : isIn(dropped) ? "droppedBefore" : "standing";
      return tile(scene, {
        name: t.boards.tile(number) + t.form.comma + t.boards[state],
        look: { dropsNow: "lava", droppedBefore: "gone", standing: "" }[state],
        content: number,
        isClaimed: claimed[step]?.includes(number) ?? false,
        pick: picks[step] === number ? step : -1,
        isMarked: all.some(({ tile, draw }) => tile === number && draw === scene.draw),
        onTap:
          tapping === "claim"
            ? () => edit({ claimed: toggledInGroup(claimed, step, number) })
            : step <= picks.length && (() => pick(number, state === "standing")),
      });
    });
    const pages = (
      name: string,
      count: number,
      chosen: number,
      stepOf: (index: number) => number,
    ) =>
      namedControls(
        name,
        range(count).map((index) => chip(index + 1, () => turnTo(stepOf(index)), index === chosen)),
      );
    return html`
      ${pages(t.boards.levels, levels.length, level, (index) => index * rounds)}
      ${pages(t.boards.rounds, rounds, round, (index) => level * rounds + index)}
      ${grid("floor-is-lava", tiles)}
      ${note(t.boards.dropped(sorted(dropping).join(t.form.comma)))}
      ${legend(scene)}`;
  },
};
