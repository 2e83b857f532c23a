/** The picture, the question whether it is what the user saw, and the controls that go with it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { gameTitle } from "../operators.js";
import { describePicture, pictureOf } from "../pictures/index.js";
import { THEMED } from "../pictures/palette.js";
import { viewOf } from "../views/index.js";
import { inlinePicture } from "../views/inline.js";
import { button, note } from "../views/parts.js";
import type { Scene } from "../views/view.js";
import { fieldContext, gameFieldView } from "./bet-form.js";
import type { Session } from "./session.js";
import { stepper } from "./stepper.js";

const MOTION_MS = 900;

/** The bet that each board last showed, so that it moves once for each and not with every tap. */
const lastShown = new WeakMap<Element, string>();

/** A directive for a board's figure, which plays its picture's motion. */
function movingOnce({ game, working }: Report, motion: string[] | undefined) {
  const bet = `${game} ${working.blocks[0]?.digest}`;
  const move = (figure: Element) => {
    const isNew = lastShown.get(figure) !== bet;
    lastShown.set(figure, bet);
    if (!isNew || !motion || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const keyframes = motion.map((transform) => ({ transform }));
    const easing = motion.length > 2 ? "linear" : "ease-out";
    figure.querySelector(".moving")?.animate(keyframes, { duration: MOTION_MS, easing });
  };
  // The reference is set before the picture is, so the motion waits for the end of the rendering.
  return ref((figure) => figure && queueMicrotask(() => move(figure)));
}

/**
 * A tap can change the height of the verdict and the form above the board. This listener scrolls
 * the page by as much, so that the board stays under the finger.
 */
const holdStill = {
  capture: true,
  handleEvent({ currentTarget, target }: Event) {
    if ((target as Element).closest(".leads-on")) return;
    const board = currentTarget as Element;
    const { top } = board.getBoundingClientRect();
    requestAnimationFrame(
      () =>
        board.isConnected &&
        scrollBy({ top: board.getBoundingClientRect().top - top, behavior: "instant" }),
    );
  },
};

function sceneOf(t: Messages, session: Session, report: Report): Scene {
  const { game, display } = session;
  const fieldNamed = (key: string) => game?.fields.find(({ name }) => name === key);
  const context = { ...fieldContext(t, session), prefix: "board-" };
  return {
    ...display,
    t,
    report,
    ink: THEMED,
    form: session.form,
    lists: (key) => session.lists(key),
    choicesOf: (key) => fieldNamed(key)?.choices ?? [],
    field(key) {
      const field = fieldNamed(key);
      return game && field ? gameFieldView(context, session, game, field) : html``;
    },
    point: (changes) => session.setDisplay(changes),
    edit: (changes) => session.edit(changes),
    editInPart(changes) {
      session.typing.hold("claimed");
      session.edit(changes);
    },
    type(event, key, text) {
      session.typing.notice(event, key);
      session.edit({ [key]: text });
    },
  };
}

function question(session: Session, scene: Scene): unknown {
  const { t, report, form } = scene;
  const { isMarking = false } = session.display;
  const startMarking = () => session.startMarking();
  const differs = Boolean(form.claimed) && session.evaluation.drawable?.checks.result !== "pass";
  const isAnswered = report.claimed !== null && !report.missing.includes("whole_claim");
  const isConfirmed = form.source === "eye";
  if (report.shownChecks.isMoot) return nothing;
  if (!isMarking && differs)
    return html`<div class="controls">${button(t.guide.changeSeen, startMarking)}</div>`;
  if (!isMarking && isAnswered && !isConfirmed) return nothing;
  const asDrawn = viewOf(report.drawing).asDrawn(report.drawing.board, scene);
  // Yes would wipe out a difference that the user has entered, so they must take that back first.
  return html`<div class="ask" role="group" aria-labelledby="ask">
    <p id="ask"><b>${t.guide.question}</b></p>
    <button
      type="button"
      class="leads-on"
      aria-pressed=${isConfirmed}
      ?disabled=${"first" in asDrawn || differs}
      @click=${() => "claim" in asDrawn && session.confirm(asDrawn.claim)}
    >${t.guide.yes}</button>
    <button type="button" aria-pressed=${isMarking} @click=${startMarking}>${t.guide.no}</button>
    ${"first" in asDrawn && !isMarking ? note(asDrawn.first) : nothing}
  </div>`;
}

export function boardFigure(
  t: Messages,
  session: Session,
  report: Report,
  isEditable: boolean,
): TemplateResult {
  const { drawing, gameName, inputs } = report;
  const [view, scene] = [viewOf(drawing), sceneOf(t, session, report)];
  const { isMarking } = session.display;
  const layer = isEditable
    ? (isMarking ? view.mark : view.play)?.(drawing.board, scene)
    : undefined;
  const picture = pictureOf(scene);
  const done = button(t.guide.marking.done, () => session.stopMarking(), "leads-on");
  return html`<figure
    class="panel board"
    part="board"
    data-game=${report.game}
    ?data-marking=${isMarking}
    ${movingOnce(report, session.typing.key ? undefined : picture.motion)}
    @click=${holdStill}
    @input=${holdStill}
  >
    <h2>${(inputs.gameHash ? t.boards.roundTitle : t.boards.title)(gameTitle(report.game, gameName))}</h2>
    ${inlinePicture(picture, undefined, layer?.spots)}
    ${isEditable ? question(session, scene) : nothing}
    ${layer?.controls}
    ${isEditable && isMarking ? html`<div class="controls">${done}</div>` : nothing}
    ${isEditable ? stepper(t, session, report) : nothing}
    <figcaption>${describePicture(t, report, scene.page)}</figcaption>
  </figure>`;
}

/** The picture with no heading and no controls. */
export function plainBoard(t: Messages, report: Report): TemplateResult {
  const picture = pictureOf({ t, report, ink: THEMED });
  return html`<figure class="panel board" part="board" ${movingOnce(report, picture.motion)}>
    ${inlinePicture(picture, describePicture(t, report))}
  </figure>`;
}
