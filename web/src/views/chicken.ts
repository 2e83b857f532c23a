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
    const road = range(lanes + 1).map((lane) => {
      const isFinish = lane === lanes;
      const state = lane < danger ? t.boards.safe : lane === danger && t.boards.danger;
      return tile(scene, {
        name: isFinish
          ? t.boards.finish
          : [t.boards.lane(lane + 1), state].filter(Boolean).join(t.form.comma),
        look: classes(
          "lane",
          isFinish ? "finish" : lane < danger ? "safe" : lane === danger && "danger",
        ),
        content: html`<span class="number">${isFinish ? nothing : lane + 1}</span>${isFinish ? FLAG : lane === danger ? CAR : lane === standsIn ? CHICKEN : nothing}`,
        isClaimed: report.claimed === lane,
        pick: lane < entered ? lane : -1,
        isMarked: draws[scene.draw ?? -1] === lane,
        onTap: tap(lane),
      });
    });
    return html`${grid("road", road)}${legend(scene)}`;
  },
};
