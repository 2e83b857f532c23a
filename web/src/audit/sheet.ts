/** One sheet of a workbook as CSV, whose lines have the numbers of its rows. */
import { checkRowLength, type TextAllowance } from "./limits.js";
import type { NumberFormat } from "./number-formats.js";
import { damaged } from "./problems.js";
import { type Attributes, parseXml, type XmlEvents } from "./xml.js";
import type { ZipMember } from "./zip.js";

const MAX_ROWS = 1 << 20;
/** The core reads no more columns than this. */
const MAX_COLUMNS = 500;
const PIECE_LENGTH = 1 << 16;

export interface SheetContext {
  /** The shared strings, each as a cell of CSV. */
  strings: string[];
  formatOf(style: number): NumberFormat;
  allowance: TextAllowance;
}

/** A string's text is in `t` elements, and any other value in `v`. */
type Holder = "t" | "v";

/** Gathers the text of a string or a cell, which may come in several runs. */
export class CellText {
  #texts = { t: "", v: "" };
  #holder?: Holder;
  #isInPronunciation = false;

  /** Notes that an element opens or closes. */
  mark(name: string, isOpen: boolean): void {
    if (name === "t" || name === "v") this.#holder = isOpen ? name : undefined;
    if (name === "v" && isOpen) this.#texts.v = "";
    if (name === "rPh") this.#isInPronunciation = isOpen;
  }

  add(text: string): void {
    if (!this.#holder || this.#isInPronunciation) return;
    this.#texts[this.#holder] += text;
    checkRowLength(this.#texts[this.#holder].length);
  }

  /** A cell may have both holders, and its type says which one counts. */
  take(holder: Holder): string {
    const text = this.#texts[holder] || this.#texts.t || this.#texts.v;
    this.#texts = { t: "", v: "" };
    const character = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
    return text.replace(/_x([\da-f]{4})_/gi, character);
  }
}

/** The column of a reference such as `AB12`, from 1. */
function columnOf(reference = ""): number {
  const letters = [...(reference.match(/(?:^|:)([A-Z]+)\d*$/)?.[1] ?? "")];
  return letters.reduce((column, letter) => 26 * column + Number.parseInt(letter, 36) - 9, 0);
}

export function asCell(text: string): string {
  const line = text.replace(/\r\n|[\r\n]/g, " ");
  return /[",;\t|]|^[[{]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

interface Row {
  number: number;
  /** By column. They are joined only when the row is taken, since little XML can give much text. */
  cells: Map<number, string>;
}

class SheetEvents implements XmlEvents {
  /** The rows that have been read and not yet taken. Empty ones are left out. */
  rows: Row[] = [];
  /** How many columns the sheet says that it has. */
  width = 1;
  #context: SheetContext;
  #text = new CellText();
  #row = 0;
  #rowLength = 0;
  #cells = new Map<number, string>();
  #cell = { column: 0, type: "", style: 0, isFormula: false };

  constructor(context: SheetContext) {
    this.#context = context;
  }

  open(name: string, attribute: Attributes): void {
    this.#text.mark(name, true);
    if (name === "c") {
      const column = columnOf(attribute("r")) || this.#cell.column + 1;
      const [type, style] = [attribute("t") ?? "n", Number(attribute("s") ?? 0)];
      this.#cell = { column, type, style, isFormula: false };
    } else if (name === "f") {
      this.#cell.isFormula = true;
    } else if (name === "row") {
      const row = Math.max(Number(attribute("r")) || 0, this.#row + 1);
      if (row > MAX_ROWS) throw damaged();
      [this.#row, this.#cell.column] = [row, 0];
    } else if (name === "dimension") {
      this.width = Math.min(columnOf(attribute("ref")), MAX_COLUMNS);
    }
  }

  text(text: string): void {
    this.#text.add(text);
  }

  close(name: string): void {
    this.#text.mark(name, false);
    if (name === "c") {
      const { column, type } = this.#cell;
      const cell = this.#cellOf(this.#text.take(type === "inlineStr" ? "t" : "v"));
      if (cell === "" || column > MAX_COLUMNS) return;
      this.#cells.set(column, cell);
      this.#rowLength += cell.length;
      checkRowLength(this.#rowLength);
    } else if (name === "row" && this.#cells.size > 0) {
      this.rows.push({ number: this.#row, cells: this.#cells });
      [this.#cells, this.#rowLength] = [new Map(), 0];
    }
  }

  #cellOf(text: string): string {
    const { type, style, isFormula } = this.#cell;
    // A formula that was never worked out must not pass for an empty cell.
    if (text === "") return isFormula && type === "n" ? "#VALUE!" : "";
    if (type === "s") return this.#context.strings[Number(text)] ?? "#REF!";
    if (type === "b") return text === "1" ? "TRUE" : "FALSE";
    const isNumber = type === "n" && Number.isFinite(Number(text));
    return asCell(isNumber ? this.#context.formatOf(style)(Number(text)) : text);
  }
}

export async function* sheetText(part: ZipMember, context: SheetContext): AsyncGenerator<string> {
  const events = new SheetEvents(context);
  let [piece, lastRow, width] = ["", 0, 1];
  for await (const _ of parseXml(part, events)) {
    for (const { number, cells } of events.rows.splice(0)) {
      // A sheet leaves out empty cells, and a short row would look as if its cells had moved.
      width = Math.max(width, events.width, ...cells.keys());
      const line = new Array<string>(width);
      for (const [column, cell] of cells) line[column - 1] = cell;
      const lines = `${"\n".repeat(Math.max(number - lastRow - 1, 0))}${line.join(",")}\n`;
      context.allowance.add(lines.length);
      [piece, lastRow] = [piece + lines, number];
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
    }
  }
  yield piece;
}
