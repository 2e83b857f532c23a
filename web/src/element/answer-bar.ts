/** The line that stays at the top of the screen. It gives the answer so far, and leads to it. */
import { html } from "lit-html";
import type { Check } from "../generated.js";
import { describeVerdict, label } from "../messages/describe.js";
import type { Messages } from "../messages/index.js";
import { SIGNS } from "../views/parts.js";
import type { Session } from "./session.js";
import { type Standing, standingOf } from "./standing.js";
import type { Typing } from "./typing.js";

/** The height of a picture and the question under it. */
const ANSWER_PX = 560;

/** Scrolls to an element unless there is already room for an answer below its top. */
export function bringIntoView(element: Element | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  const covered = element ? Number.parseFloat(getComputedStyle(element).scrollMarginTop) : 0;
  if (top < covered - 1 || innerHeight - top < ANSWER_PX) element?.scrollIntoView();
}

/** The field that is wrong, if one is. It may be inside a group that the user has closed. */
export function invalidField(root: ParentNode): Element | null {
  const field = root.querySelector("[aria-invalid=true]")?.closest(".field") ?? null;
  field?.closest("details")?.setAttribute("open", "");
  return field;
}

/** Where the user should look next. */
export function answerIn(root: ParentNode, session: Session): Element | null {
  if (session.paster.read?.questions.length) return root.querySelector(".paste");
  const standing = standingOf(session);
  const lacking = standing.is === "lacking" && !session.isBlank && standing.keys[0];
  const places = {
    unread: ".paste",
    typing: ".result",
    finding: ".result",
    wrong: ".result",
    hash: ".result",
    lacking: lacking ? `#${lacking}` : ".paste",
    asking: ".result",
    judged: session.display.isMarking ? ".verdict" : ".result",
  };
  const place = root.querySelector(places[standing.is]) ?? root.querySelector(".result");
  const field = standing.is === "wrong" ? invalidField(root) : place?.closest("form .field");
  return field ?? place;
}

function wording(t: Messages, session: Session, standing: Standing): [string, Check] {
  const isCalm =
    standing.is === "asking" || (standing.is === "judged" && standing.report.tone !== "fail");
  const caution = isCalm && session.hooks.caution?.(session.form);
  if (caution) return [caution, "inconclusive"];
  switch (standing.is) {
    case "unread":
      return [t.guide.unread, "unchecked"];
    case "typing":
      return [t.guide.stillTyping, "unchecked"];
    case "finding":
      return [t.form.job.walking, "unchecked"];
    case "wrong": {
      const key = standing.errors[0]?.[0];
      return [key ? t.guide.toCorrect(label(t, key)) : t.form.fixFirst, "inconclusive"];
    }
    case "hash":
      return standing.isPaidWrongly
        ? [t.guide.paidWrongly, "inconclusive"]
        : [t.guide.onlyHash.brief, "unchecked"];
    case "lacking": {
      const labels = standing.keys.map((key) => label(t, key)).join(t.form.comma);
      return [session.isBlank ? t.form.start : t.form.stillNeeded(labels), "unchecked"];
    }
    case "asking":
      return [t.guide.question, "unchecked"];
    case "judged":
      return session.walk.isRunning
        ? [t.form.job.walking, "unchecked"]
        : [describeVerdict(t, standing.report).title, standing.report.tone];
  }
}

/** `target` finds the place that a tap leads to. */
export function bar(text: string, tone: Check, typing: Typing, target: () => Element | null) {
  const lead = async ({ currentTarget }: Event) => {
    // Safari leaves the focus, and so the keyboard, in a box when a button is tapped.
    (currentTarget as HTMLElement).focus({ preventScroll: true });
    typing.stop();
    await Promise.resolve();
    const place = target();
    const control = place?.matches(".field")
      ? place.querySelector("input, select, textarea")
      : place;
    place?.scrollIntoView();
    (control as HTMLElement | null)?.focus({ preventScroll: true });
  };
  const sign = tone === "unchecked" ? "↓" : SIGNS[tone];
  return html`<button type="button" class="answer-bar ${tone}" @click=${lead}>
    <span class="sign" aria-hidden="true">${sign}</span><span>${text}</span>
  </button>`;
}

export function answerBar(t: Messages, session: Session, standing: Standing, root: ParentNode) {
  return bar(...wording(t, session, standing), session.typing, () => answerIn(root, session));
}
