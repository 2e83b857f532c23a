import { html, nothing, svg } from "lit-html";
import type { Form } from "../generated.js";
import { choices, classes } from "./parts.js";
import type { BoardOf, Scene, View } from "./view.js";

const TICKS = [0, 25, 50, 75, 100];
/** The outline of the flag that shows the roll. */
const FLAG_PATH =
  "M-22 14h44a6 6 0 0 1 6 6v22a6 6 0 0 1-6 6H8L0 60-8 48h-14a6 6 0 0 1-6-6V20a6 6 0 0 1 6-6z";

const x = (roll: string | number) => 30 + 3 * Number(roll);

function winningRange({ target, above }: BoardOf<"dice">) {
  if (!target) return nothing;
  const [from, to] = above ? [target, 100] : [0, target];
  return svg`
    <rect class="winning" x=${x(from)} y="62" width=${x(to) - x(from)} height="12" rx="6" />
    <path class="rule" d="M${x(target)} 56v24" />`;
}

function targetControls({ target }: BoardOf<"dice">, scene: Scene) {
  const { t, form, edit } = scene;
  const onSlide = (event: Event) =>
    edit({
      target: (event.target as HTMLInputElement).value,
      direction: form.direction || "above",
    });
  const editDirection = (changes: Form) =>
    edit({ ...changes, target: changes.direction ? form.target || "50" : "" });
  const slider = html`<input
    class="slider"
    type="range"
    min="0.5"
    max="99.5"
    step="0.5"
    .value=${target ?? "50"}
    @input=${onSlide}
  />`;
  const title = t.boards.yourTarget + (target ? t.form.colon + target : "");
  return html`
    <label class="note">${title}${slider}</label>
    ${choices({ ...scene, edit: editDirection }, "direction", ["below", "above"])}`;
}

export const dice: View<BoardOf<"dice">> = {
  taps: ["play"],
  describe: (board, t) => t.boards.dice(board.roll),
  draw(board, scene) {
    const { roll, target } = board;
    return html`
      <svg class="dice" viewBox="0 0 360 104" aria-hidden="true">
        <rect class=${target ? "losing" : "track"} x="30" y="62" width="300" height="12" rx="6" />
        ${winningRange(board)}
        ${TICKS.map((tick) => svg`<text class="tick" x=${x(tick)} y="96">${tick}</text>`)}
        <g transform="translate(${x(roll)})">
          <path class=${classes("flag", scene.draw === 0 && "marked")} d=${FLAG_PATH} />
          <text class="roll" y="37">${roll}</text>
        </g>
      </svg>
      ${scene.tapping ? targetControls(board, scene) : nothing}`;
  },
};
