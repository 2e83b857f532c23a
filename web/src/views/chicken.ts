import { html, nothing } from "lit-html";
import { CAR, CHICKEN, FLAG } from "./icons.js";
import { classes, grid, legend, range, tile, toggleClaim } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const chicken: View<BoardOf<"chicken">> = {
  taps: ["claim", "play"],
  describe: ({ danger, lanes }, t) => t.boards.chicken(danger, lanes),
  draw({ lanes, danger, draws, entered }, scene) {
    const { t, report, tapping, edit } = scene;
    const standsIn = Math.min(entered || danger, danger, lanes) - 1;
    const tap = (lane: number) =>
      tapping === "claim"
        ? () => toggleClaim(scene, lane)
        : lane < lanes && (() => edit({ lanes: entered === lane + 1 ? "" : String(lane + 1) }));
    const stateOf = (lane: number) => {
      if (lane < danger) return "safe";
      return lane === danger ? "danger" : undefined;
    };
    const iconOf = (lane: number) => {
      if (lane === lanes) return FLAG;
      if (lane === danger) return CAR;
      return lane === standsIn ? CHICKEN : nothing;
    };
    const road = range(lanes + 1).map((lane) => {
      const isFinish = lane === lanes;
      const state = stateOf(lane);
      const name = [t.boards.lane(lane + 1), state && t.boards[state]].filter(Boolean);
      return tile(scene, {
        name: isFinish ? t.boards.finish : name.join(t.form.comma),
        look: classes("lane", isFinish ? "finish" : state),
        content: html`<span class="number">${isFinish ? nothing : lane + 1}</span>${iconOf(lane)}`,
        isClaimed: report.claimed === lane,
        pick: lane < entered ? lane : -1,
        isMarked: draws[scene.draw ?? -1] === lane,
        onTap: tap(lane),
      });
    });
    return html`${grid("road", road)}${legend(scene)}`;
  },
};
