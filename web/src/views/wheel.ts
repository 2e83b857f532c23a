import { html, nothing, svg } from "lit-html";
import { dial } from "./dial.js";
import { choices, classes, grid, RISKS, range, tile, toggleClaim } from "./parts.js";
import type { BoardOf, View } from "./view.js";

export const wheel: View<BoardOf<"wheel">> = {
  taps: ["claim", "play"],
  describe: ({ segment, segments }, t) => t.boards.wheel(segment, segments - 1),
  draw({ segment, segments }, scene) {
    const { t, report, tapping } = scene;
    const pays = report.payout?.table.map((rung) => rung.multiplier) ?? [];
    const prizes = [...new Set(pays)].sort((a, b) => Number(a) - Number(b));
    const shade = (index: number) =>
      pays.length > 0 ? `shade-${prizes.indexOf(pays[index] ?? "")}` : `plain-${index % 2}`;
    const hub = svg`
      <text class="big" y="8">${segment}</text>
      <text class="caption" y="30">${pays.length > 0 ? `${pays[segment]}×` : nothing}</text>`;
    const tiles = range(segments).map((index) =>
      tile(scene, {
        name: t.boards.segment(index),
        look: classes(index === segment && "chosen"),
        content: index,
        isClaimed: report.claimed === index,
        onTap: () => toggleClaim(scene, index),
      }),
    );
    const wedges = range(segments).map((index) => ({ look: shade(index), text: index }));
    const swatches = prizes.map(
      (prize, index) => html`<span><i class="swatch shade-${index}"></i>${prize}×</span>`,
    );
    const inputs = { claim: grid("tens", tiles), play: choices(scene, "risk", RISKS) };
    return html`
      ${dial(wedges, segment, scene.draw === 0, hub)}
      <p class="legend">${swatches}</p>
      ${tapping ? inputs[tapping] : nothing}`;
  },
};
