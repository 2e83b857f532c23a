/** The picture, the question whether it is what the user saw, and the controls that go with it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";

import { describePicture, pictureOf } from "../pictures/index.js";
import { THEMED } from "../pictures/palette.js";
import { viewOf } from "../views/index.js";
import { inlinePicture } from "../views/inline.js";
import { button, note } from "../views/parts.js";
import type { Layer, Scene } from "../views/view.js";
import { holdStill } from "./attention.js";
import { fieldContext, gameFieldView } from "./bet-form.js";
import { errorText } from "./field.js";
import type { Session } from "./session.js";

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

function sceneOf(t: Messages, session: Session, report: Report): Scene {
  const { game, display } = session;
  const fieldNamed = (key: string) => game?.fields.find(({ name }) => name === key);
  const context = fieldContext(t, session, "board-");
  const scene: Scene = {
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
    point(changes) {
      session.setDisplay(changes);
      // A Yes holds for the rounds that were on show, and for no later one.
      const { source, claimed } = session.form;
      const isBeyondYes =
        source === "eye" && !claimed?.startsWith(drawnClaim({ ...scene, ...changes }) ?? "");
      if (isBeyondYes) session.edit({ claimed: "" });
    },
    edit: (changes) => session.edit(changes),
    type(event, key, text) {
      session.typing.notice(event, key);
      session.edit({ [key]: text });
    },
  };
  return scene;
}

function drawnClaim(scene: Scene): string | undefined {
  const { drawing } = scene.report;
  const asDrawn = viewOf(drawing).asDrawn(drawing.board, scene);
  return "claim" in asDrawn ? asDrawn.claim : undefined;
}

/** The game's question about what an amount stands for, if it has one. */
export function aboutStake(t: Messages, session: Session): unknown {
  const { drawable } = session.evaluation;
  if (!drawable?.revealed) return undefined;
  return viewOf(drawable.drawing).aboutStake?.(
    drawable.drawing.board,
    sceneOf(t, session, drawable),
  );
}

function question(session: Session, scene: Scene): unknown {
  const { t, report, form } = scene;
  const startMarking = () => session.startMarking();
  const differs = Boolean(form.claimed) && session.evaluation.drawable?.checks.result !== "pass";
  const isAnswered = report.claimed !== null && !report.missing.includes("whole_claim");
  if (report.shownChecks.isMoot) return nothing;
  // Yes would wipe out a difference that the user has entered, so they must take that back first.
  if (differs || form.source === "eye")
    return html`<div class="controls">${button(t.guide.changeSeen, startMarking, "quiet once leads-on")}</div>`;
  if (isAnswered) return nothing;
  const asDrawn = viewOf(report.drawing).asDrawn(report.drawing.board, scene);
  return html`<div class="ask" role="group" aria-labelledby="ask">
    <p id="ask"><b>${t.guide.question}</b></p>
    ${"first" in asDrawn ? note(asDrawn.first) : nothing}
    <button
      type="button"
      class="once leads-on"
      ?disabled=${"first" in asDrawn}
      @click=${() => "claim" in asDrawn && session.confirm(asDrawn.claim)}
    >${t.guide.yes}</button>
    ${button(t.guide.no, startMarking, "once leads-on")}
  </div>`;
}

function markingEnd(session: Session, scene: Scene, layer: Layer | undefined): unknown {
  const { t, form, report } = scene;
  // Corrections that end where they began say no more than Yes does.
  const done = () =>
    form.claimed && form.claimed === drawnClaim(scene)
      ? session.confirm(form.claimed)
      : session.stopMarking();
  const hasBox = viewOf(report.drawing).isFigure;
  return html`<div class="ask marking">
    ${hasBox ? nothing : errorText(t, session.evaluation.errors.get("claimed"))}
    ${layer?.question ?? button(t.guide.marking.done, done, "primary once leads-on")}
  </div>`;
}

export function boardFigure(
  t: Messages,
  session: Session,
  report: Report,
  isEditable: boolean,
): TemplateResult {
  const { drawing } = report;
  const [view, scene] = [viewOf(drawing), sceneOf(t, session, report)];
  const { isMarking } = session.display;
  const layer = isEditable
    ? (isMarking ? view.mark : view.play)?.(drawing.board, scene)
    : undefined;
  const picture = pictureOf(scene);
  const ending = isMarking ? markingEnd(session, scene, layer) : question(session, scene);
  return html`<figure
    class="board"
    part="board"
    data-game=${report.game}
    ?data-marking=${isMarking}
    ${movingOnce(report, session.typing.key ? undefined : picture.motion)}
    @click=${holdStill}
    @input=${holdStill}
  >
    ${layer?.inPlaceOfPicture ?? inlinePicture(picture, undefined, layer?.spots)}
    ${layer?.controls}
    ${isEditable ? ending : nothing}
    <figcaption class="spoken">${describePicture(t, report, scene.page)}</figcaption>
  </figure>`;
}

/** The picture with no heading and no controls. */
export function plainBoard(t: Messages, report: Report): TemplateResult {
  const picture = pictureOf({ t, report, ink: THEMED });
  return html`<figure class="panel board" part="board" ${movingOnce(report, picture.motion)}>
    ${inlinePicture(picture, describePicture(t, report))}
  </figure>`;
}
