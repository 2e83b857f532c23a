/** The shapes that all pictures are made of. */
import { type Markup, markup, type Part } from "../markup.js";
import type { Box, Canvas } from "./picture.js";

export type Attributes = Record<string, string | number | false | undefined>;

/** The colour of the draw that is selected in the working. */
const HIGHLIGHT = "#f0a000";

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

export function rounded(number: number): number {
  return Math.round(100 * number) / 100;
}

export function shape(tag: string, attributes: Attributes, ...children: Part[]): Markup {
  const written = Object.entries(attributes).map(
    ([name, value]) =>
      value !== undefined &&
      value !== false &&
      markup` ${name}="${typeof value === "number" ? rounded(value) : value}"`,
  );
  return children.length > 0
    ? markup`<${tag}${written}>${children}</${tag}>`
    : markup`<${tag}${written}/>`;
}

export function group(...children: Part[]): Markup {
  return markup`${children}`;
}

export function placed(x: number, y: number, content: Part, scale = 1): Markup {
  const scaling = scale === 1 ? "" : ` scale(${Number(scale.toFixed(4))})`;
  return shape("g", { transform: `translate(${rounded(x)} ${rounded(y)})${scaling}` }, content);
}

export function rect(box: Box, fill: string, more: Attributes = {}): Markup {
  return shape("rect", { ...box, rx: 6, fill, ...more });
}

export function circle(cx: number, cy: number, r: number, fill: string, more: Attributes = {}) {
  return shape("circle", { cx, cy, r, fill, ...more });
}

export function line(d: string, stroke: string, width: number, more: Attributes = {}): Markup {
  const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return shape("path", { d, fill: "none", stroke, "stroke-width": width, ...ends, ...more });
}

export function centreOf({ x, y, width, height }: Box): [number, number] {
  return [x + width / 2, y + height / 2];
}

/** Text centred on a point. The baseline is set by hand, as renderers disagree on the middle. */
export function text(
  [x, y]: readonly [number, number],
  content: string | number,
  size: number,
  fill: string,
  more: Attributes = {},
): Markup {
  const attributes = { x, y: y + 0.35 * size, "font-size": size, fill, "text-anchor": "middle" };
  return shape("text", { ...attributes, ...more }, content);
}

export const BOLD = { "font-weight": 700 };
export const FROM_LEFT = { "text-anchor": "start" };

/** A character's width in ems. There is no DOM to measure with, so it errs on the wide side. */
function emsOf(character: string): number {
  if (/[\u2e80-\u{10ffff}—]/u.test(character)) return 1.02;
  if (/[ ijl.,:;!'|]/.test(character)) return 0.33;
  if (/[frt()]/.test(character)) return 0.42;
  if (/[mwMW%@]/.test(character)) return 1;
  return /[a-z0-9]/.test(character) ? 0.64 : 0.79;
}

export function widthOf(content: string, size: number): number {
  return size * [...content].reduce((sum, character) => sum + emsOf(character), 0);
}

/** The largest size, up to `size`, at which this text fits the width even in bold. */
export function sizeToFit(content: string, width: number, size: number): number {
  return Math.min(size, width / widthOf(content, 1.12));
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The box of item `index` in a grid that is filled row by row. */
export function cell(index: number, columns: number, size: [number, number], gap: number): Box {
  const [width, height] = size;
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { x: column * (width + gap), y: row * (height + gap), width, height };
}

export function highlight(box: Box, radius = 7): Markup {
  return rect(box, "none", { class: "marked", rx: radius, stroke: HIGHLIGHT, "stroke-width": 4 });
}

/** What a slip explains, or an assumed rule may, is amber. */
export function differenceColour({ ink, report }: Canvas): string {
  return report.tone === "fail" ? ink.fail : ink.warn;
}

const SIGN_PATHS = {
  pass: "M-4 0l3 3 5-6",
  fail: "M-3.5-3.5l7 7m0-7l-7 7",
  inconclusive: "M0-4.5v5m0 4v.1",
  unchecked: "M-4 0h8",
};

/** A check's sign in a disc. It is a path, since many fonts lack the characters. */
export function sign(check: keyof typeof SIGN_PATHS, fill: string, stroke: string): Markup {
  return group(circle(0, 0, 8, fill, { stroke }), line(SIGN_PATHS[check], stroke, 2));
}

/** Rings what differs from what the player saw. */
export function differenceRing(canvas: Canvas, box: Box, radius = 7): Markup {
  const colour = differenceColour(canvas);
  return shape(
    "g",
    { class: "difference" },
    rect(box, "none", { rx: radius, stroke: canvas.ink.surface, "stroke-width": 6 }),
    rect(box, "none", { rx: radius, stroke: colour, "stroke-width": 3.5 }),
    placed(box.x + box.width - 5, box.y + box.height - 5, sign("fail", colour, canvas.ink.surface)),
  );
}
