/** Text and shapes set one under another. SVG does not wrap text, so the lines are broken here. */
import type { Markup, Part } from "../markup.js";
import { BOLD, FROM_LEFT, group, placed, text, widthOf } from "./shapes.js";

const LINE_HEIGHT = 1.4;
/** A line may break after a space, and before a Chinese character, but not before punctuation. */
const WORD = /[（“]*(?:[\u2e80-\uffff]|[^\s\u2e80-\uffff（“]+)[，。：；）”、]*\s*|./gu;
const MONOSPACE = "Menlo, Consolas, DejaVu Sans Mono, Liberation Mono, monospace";

export interface Style {
  size: number;
  fill: string;
  isBold?: boolean;
  isMonospace?: boolean;
}

function measure(content: string, { size, isBold, isMonospace }: Style): number {
  const evenly = isMonospace ? content.replace(/[ -~]/g, "0") : content;
  return widthOf(evenly, isBold ? 1.12 * size : size);
}

export function wrapped(content: string, width: number, style: Style): string[] {
  const fits = (line: string) => measure(line.trimEnd(), style) <= width;
  const words = content.match(WORD) ?? [];
  const lines = [""];
  // A word that is longer than a line, such as a hash, is broken anywhere.
  for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
    const last = lines.pop() ?? "";
    lines.push(...(fits(last + piece) ? [last + piece] : [last, piece]));
  }
  return lines;
}

export class Column {
  /** Where the next thing goes. */
  y: number;
  #parts: Part[] = [];

  constructor(y: number) {
    this.y = y;
  }

  /** Sets text between `x` and `x + width`, without moving on. Gives its height. */
  put(content: string, x: number, width: number, style: Style): number {
    const { size, fill, isBold, isMonospace } = style;
    const look = { ...FROM_LEFT, ...(isBold ? BOLD : {}), "font-family": isMonospace && MONOSPACE };
    const lines = wrapped(content, width, style);
    const step = LINE_HEIGHT * size;
    this.#parts.push(
      lines.map((line, index) => text([x, this.y + (index + 0.5) * step], line, size, fill, look)),
    );
    return lines.length * step;
  }

  /** Sets text, and moves on past it and a small gap. */
  write(content: string, x: number, width: number, style: Style): void {
    this.y += this.put(content, x, width, style) + 0.4 * style.size;
  }

  /** Sets shapes with their origin at `x`, and `below` the present height, without moving on. */
  draw(shapes: Part, x: number, below = 0, scale = 1): void {
    this.#parts.push(placed(x, this.y + below, shapes, scale));
  }

  get shapes(): Markup {
    return group(this.#parts);
  }
}
