import { html, nothing, svg } from "lit-html";
import { word } from "../messages/index.js";
import { choices, classes, grid, RISKS, range, tile, toggleClaim } from "./parts.js";
import type { BoardOf, View } from "./view.js";

const SPACING = 20;
const DROP = 17;

export const plinko: View<BoardOf<"plinko">> = {
  taps: ["claim", "play"],
  describe({ path, slot }, t) {
    const bounces = path.map((bounce) => word(t, bounce ? "right" : "left").toLowerCase());
    return t.boards.plinko(slot, path.length, bounces.join(t.form.comma));
  },
  draw({ path, slot }, scene) {
    const { t, report, tapping } = scene;
    const rows = path.length;
    const width = SPACING * (rows + 1);
    const at = (row: number, rights: number) =>
      [width / 2 + SPACING * (rights - row / 2), 16 + DROP * row] as const;
    const ball = range(rows + 1).map((row) => at(row, path.slice(0, row).filter(Boolean).length));
    const [endX, endY] = at(rows, slot);
    const bounces = ball
      .slice(1)
      .map(([x, y], row) => `Q${x} ${(ball[row]?.[1] ?? 0) - 10} ${x} ${y - 5}`);
    const pegs = range(rows).flatMap((row) =>
      range(row + 3, -1).map((place) => {
        const [x, y] = at(row, place);
        const isHit = x === ball[row]?.[0];
        const look = classes("peg", isHit && "hit", isHit && row === scene.draw && "marked");
        return svg`<circle class=${look} cx=${x} cy=${y} r=${isHit ? 3.2 : 2.4} />`;
      }),
    );
    const slots = range(rows + 1).map((index) =>
      tile(scene, {
        name: t.payout.slot(index),
        look: classes("slot", index === slot && "chosen"),
        content: index,
        isClaimed: report.claimed === index,
        onTap: tapping === "claim" && (() => toggleClaim(scene, index)),
      }),
    );
    return html`
      <div class="plinko">
        <svg viewBox="0 0 ${width} ${endY + 4}" aria-hidden="true">
          ${pegs}
          <path class="path" d="M${width / 2} 0V11${bounces.join("")}" />
          <circle class="ball" cx=${endX} cy=${endY - 3} r="5" />
        </svg>
        ${grid(classes("slots", rows > 10 && "narrow"), slots)}
      </div>
      ${tapping === "play" ? choices(scene, "risk", RISKS) : nothing}`;
  },
};
