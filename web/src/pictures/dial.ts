/** A wheel, turned so that one segment is under the pointer. Its centre is the origin. */
import type { Markup } from "../markup.js";
import type { Canvas } from "./picture.js";
import {
  BOLD,
  circle,
  differenceColour,
  group,
  highlight,
  rounded,
  shape,
  sizeToFit,
  text,
} from "./shapes.js";

const [OUTER, INNER] = [136, 96];
/** How far the pointer reaches from the centre, and how far the rim does. */
export const DIAL_TOP = 154;
export const DIAL_RADIUS = 142;
export const SPIN = ["rotate(-500deg)", "rotate(0deg)"];

export interface Segment {
  fill: string;
  label: string;
  differs: boolean;
}

function wedge(count: number): string {
  const half = Math.PI / count;
  const corner = (radius: number, side: number) =>
    `${rounded(side * radius * Math.sin(half))} ${rounded(-radius * Math.cos(half))}`;
  const outerArc = `M${corner(OUTER, -1)}A${OUTER} ${OUTER} 0 0 1 ${corner(OUTER, 1)}`;
  const innerArc = `L${corner(INNER, 1)}A${INNER} ${INNER} 0 0 0 ${corner(INNER, -1)}`;
  return `${outerArc}${innerArc}z`;
}

export function dial(canvas: Canvas, segments: Segment[], top: number): Markup {
  const { ink, isSmall } = canvas;
  const d = wedge(segments.length);
  const turn = (index: number) => `rotate(${rounded(((index - top) * 360) / segments.length)})`;
  const width = (2 * Math.PI * 112) / segments.length;
  // A long label runs along the radius, where it has more room.
  const isRadial = width < 30 && segments.some(({ label }) => label.length > 2);
  const labelOf = ({ label }: Segment) =>
    isRadial
      ? text([116, 0], label, sizeToFit(label, 38, 11), "#fff", {
          ...BOLD,
          transform: "rotate(-90)",
        })
      : text([0, -118], label, sizeToFit(label.padEnd(2, "0"), width - 2, 15), "#fff", BOLD);
  const wedges = segments.map((segment, index) =>
    shape(
      "g",
      { class: "segment", transform: turn(index) },
      shape("path", { d, fill: segment.fill, stroke: "#e8dcc0", "stroke-width": 0.6 }),
      !isSmall && labelOf(segment),
    ),
  );
  const pointers = segments.map(
    ({ differs }, index) =>
      differs &&
      shape("path", {
        class: "difference",
        transform: turn(index),
        d: "M0-98l-7 15h14z",
        fill: differenceColour(canvas),
      }),
  );
  return group(
    circle(0, 0, DIAL_RADIUS, "#6b5330"),
    circle(0, 0, INNER, ink.sunken),
    shape("g", { class: "moving" }, wedges, pointers),
    shape("path", { d, fill: "none", stroke: "#fff", "stroke-width": 2.5 }),
    canvas.draw === 0 && highlight({ x: -width / 2, y: -OUTER, width, height: OUTER - INNER }, 2),
    shape("path", { d: `M-10-${DIAL_TOP}h20L0-133z`, fill: ink.text, stroke: ink.surface }),
  );
}
