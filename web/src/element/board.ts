/** The drawing, with the switch that says what a tap on it enters. */
import { html, nothing, type TemplateResult } from "lit-html";
import type { Report } from "../generated.js";
import { gameName } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { viewOf } from "../views/index.js";
import { chip } from "../views/parts.js";
import type { Scene, Tapping } from "../views/view.js";
import type { Session } from "./session.js";

/**
 * A tap can change the height of the verdict and the form above the board. This listener scrolls
 * the page by as much, so that the board stays under the finger.
 */
const holdStill = {
  capture: true,
  handleEvent({ currentTarget }: Event) {
    const board = currentTarget as Element;
    const { top } = board.getBoundingClientRect();
    requestAnimationFrame(
      () =>
        board.isConnected &&
        scrollBy({ top: board.getBoundingClientRect().top - top, behavior: "instant" }),
    );
  },
};

export function boardFigure(
  t: Messages,
  session: Session,
  report: Report,
  isEditable: boolean,
): TemplateResult {
  const { drawing } = report;
  const view = viewOf(drawing);
  const { looking } = session;
  const tapping = isEditable
    ? (view.taps.find((tap) => tap === looking.tapping) ?? view.taps[0])
    : undefined;
  const scene: Scene = {
    t,
    report,
    form: session.form,
    lists: (key) => session.lists(key),
    tapping,
    draw: looking.draw,
    page: looking.page,
    turnTo: (page) => session.look({ page }),
    edit: (changes) => session.edit(changes),
  };
  const names: Record<Tapping, string> = { claim: t.boards.tapClaim, play: t.boards.tapPlay };
  const switches = view.taps.map((tap) =>
    chip(names[tap], () => session.look({ tapping: tap }), tap === tapping),
  );
  const tapSwitch = html`<div class="controls switch" role="group" aria-labelledby="tapping">
    <span id="tapping" class="muted">${t.boards.tapping}</span>${switches}
  </div>`;
  return html`<figure
    class="panel board"
    part="board"
    data-game=${report.game}
    @click=${holdStill}
    @input=${holdStill}
  >
    <h3>${t.boards.title(gameName(session.games, report.game))}</h3>
    ${isEditable && switches.length > 1 ? tapSwitch : nothing}
    ${view.draw(drawing.board, scene)}
    <figcaption>${view.describe(drawing.board, t)}</figcaption>
  </figure>`;
}
