/** The geometry of a wheel, turned so that one segment is under the pointer. */
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import { classes } from "./parts.js";

const OUTER = 96;

export interface Segment {
  look: string;
  text: string | number;
}

function wedge(count: number, inner: number): string {
  const half = Math.PI / count;
  const corner = (radius: number, side: number) =>
    `${(side * radius * Math.sin(half)).toFixed(2)} ${(-radius * Math.cos(half)).toFixed(2)}`;
  const outerArc = `M${corner(OUTER, -1)}A${OUTER} ${OUTER} 0 0 1 ${corner(OUTER, 1)}`;
  const innerArc = `L${corner(inner, 1)}A${inner} ${inner} 0 0 0 ${corner(inner, -1)}`;
  return `${outerArc}${innerArc}z`;
}

export function dial(
  segments: Segment[],
  top: number,
  isMarked: boolean,
  hub: SVGTemplateResult,
): TemplateResult {
  const shape = wedge(segments.length, 68);
  const wedges = segments.map(({ look, text }, index) => {
    const degrees = ((index - top) * 360) / segments.length;
    return svg`<g class="segment ${look}" transform="rotate(${degrees})">
      <path d=${shape} />
      <text y="-80">${text}</text>
    </g>`;
  });
  const look = classes("dial", segments.length >= 40 && "fine");
  return html`<svg class=${look} viewBox="-104 -112 208 216" aria-hidden="true">
    <circle class="rim" r="101" />${wedges}
    <path class=${classes("stop", isMarked && "marked")} d=${shape} />
    <path class="pointer" d="M-7-110H7L0-95z" />
    <circle class="hub" r="66" />${hub}
  </svg>`;
}
