/** Puts a picture into a page, with buttons over it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Report } from "../generated.js";
import type { Messages } from "../messages/index.js";
import { MARGIN, pictureOf, svgOf } from "../pictures/index.js";
import { THEMED } from "../pictures/palette.js";
import type { Picture } from "../pictures/picture.js";
import { onArrow } from "./parts.js";
import type { Spot } from "./view.js";

/** `svgOf` escapes every value, so its text is safe to parse. */
function parsed(picture: Picture, description?: string): unknown {
  const role = description ? { role: "img", "aria-label": description } : { "aria-hidden": "true" };
  return unsafeHTML(svgOf(picture, role).text);
}

function spotButton({ width, height }: Picture, { box, name, isPressed, onTap }: Spot) {
  const across = (length: number) => `${(100 * length) / (width + 2 * MARGIN)}%`;
  const down = (length: number) => `${(100 * length) / (height + 2 * MARGIN)}%`;
  // A Content Security Policy may forbid the `style` attribute, but never the property.
  const place =
    `left:${across(box.x + MARGIN)};top:${down(box.y + MARGIN)};` +
    `width:${across(box.width)};height:${down(box.height)}`;
  return html`<button
    type="button"
    class="spot"
    .style=${place}
    aria-label=${name}
    aria-pressed=${isPressed}
    aria-disabled=${!onTap}
    @click=${onTap || nothing}
  ></button>`;
}

/** Without a `description`, screen readers pass over it, so it needs a caption. */
export function inlinePicture(picture: Picture, description?: string, spots: Spot[] = []) {
  return html`<div class="picture" @keydown=${onArrow}>
    ${parsed(picture, description)}${spots.map((spot) => spotButton(picture, spot))}
  </div>`;
}

export function thumbnail(t: Messages, report: Report): TemplateResult {
  const picture = pictureOf({ t, report, ink: THEMED, isSmall: true });
  return html`<span class="thumbnail">${parsed(picture)}</span>`;
}
