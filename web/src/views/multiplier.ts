/** Limbo, Crash and Slide. */
import { html, nothing } from "lit-html";
import { label } from "../messages/describe.js";
import { grouped } from "../text.js";
import { chip, classes, namedControls } from "./parts.js";
import type { BoardOf, View } from "./view.js";

const TARGETS = ["1.5", "2", "3", "5", "10", "100"];

export const multiplier: View<BoardOf<"limbo">> = {
  taps: ["play"],
  describe: (board, t) => t.boards.multiplier(board.multiplier),
  draw(board, { t, report, form, tapping, draw, edit }) {
    const setTarget = (target: string) =>
      chip(
        `${target}×`,
        () => edit({ target: form.target === target ? "" : target }),
        form.target === target,
      );
    return html`
      <div class=${classes("multiplier", report.payout?.outcome, draw === 0 && "marked")}>
        <svg viewBox="0 0 360 130" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 128C170 126 290 100 360 6v124H0z" />
        </svg>
        <strong>${grouped(board.multiplier)}×</strong>
        ${board.target ? html`<span>${label(t, "target")} ${board.target}×</span>` : nothing}
      </div>
      ${tapping ? namedControls(label(t, "target"), TARGETS.map(setTarget)) : nothing}`;
  },
};
