import { html, nothing } from "lit-html";
import { numbers, toggled } from "./lists.js";
import { choices, classes, grid, legend, RISKS, range, tile } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const keno: View<BoardOf<"keno">> = {
  taps: ["claim", "play"],
  describe: ({ drawn }, t) => t.boards.keno(drawn.join(t.form.comma)),
  draw({ drawn }, scene) {
    const { t, form, tapping, edit } = scene;
    const [claimed, picks] = [numbers(scene, "claimed"), numbers(scene, "picks")];
    const tap = (number: number) =>
      tapping === "claim"
        ? edit({ claimed: toggled(claimed, number).join(" ") })
        : edit({ picks: toggled(picks, number).join(" "), risk: form.risk || "classic" });
    const tiles = range(40, 1).map((number) =>
      tile(scene, {
        name: drawn.includes(number) ? `${number}${t.form.comma}${t.boards.drawn}` : String(number),
        look: classes(drawn.includes(number) && "chosen"),
        content: number,
        isClaimed: claimed.includes(number),
        pick: picks.indexOf(number),
        isMarked: drawn[scene.draw ?? -1] === number,
        onTap: () => tap(number),
      }),
    );
    const risks = tapping === "play" ? choices(scene, "risk", ["classic", ...RISKS]) : nothing;
    return html`${grid("keno", tiles)}${legend(scene)}${risks}`;
  },
};
