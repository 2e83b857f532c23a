/** Keeps the user's eye and finger on the right thing while the layout changes under them. */

/** The height of a picture with its verdict or its question. */
const ANSWER_PX = 560;
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

/** Scrolls to an element unless there is already room for an answer below its top. */
export function bringIntoView(element: Element | null): void {
  const top = element?.getBoundingClientRect().top ?? 0;
  if (top < 0 || innerHeight - top < ANSWER_PX) element?.scrollIntoView();
}

/** The field that is wrong, if one is. It may be inside a group that the user has closed. */
export function invalidField(root: ParentNode): Element | null {
  const field = root.querySelector("[aria-invalid=true]")?.closest(".field") ?? null;
  field?.closest("details")?.setAttribute("open", "");
  return field;
}

/** A listener that scrolls by as much as an event moves its element, so that it stays under the finger. */
export const holdStill = {
  capture: true,
  handleEvent({ currentTarget, target }: Event) {
    if ((target as Element).closest(".leads-on")) return;
    const held = currentTarget as Element;
    const { top } = held.getBoundingClientRect();
    requestAnimationFrame(
      () =>
        held.isConnected &&
        scrollBy({ top: held.getBoundingClientRect().top - top, behavior: "instant" }),
    );
  },
};

/** A button of class `once` makes way for other things, which the rest of a double tap must not hit. */
export function ignoreSecondTaps(root: EventTarget): void {
  let first: MouseEvent | undefined;
  const onClick = (event: Event) => {
    const tap = event as MouseEvent;
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP_PX;
    // A click by the keyboard has no `detail`.
    if (tap.detail === 0) return;
    if (!isSecond) {
      first = (tap.target as Element).closest(".once") ? tap : undefined;
      return;
    }
    tap.preventDefault();
    tap.stopPropagation();
  };
  root.addEventListener("click", onClick, { capture: true });
}
