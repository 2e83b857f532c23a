/** One sheet of a workbook as CSV, whose lines have the numbers of its rows. */
import { type NumberFormat, plainNumber } from "./number-formats.js";
import { type Attributes, parseXml, type XmlEvents } from "./xml.js";
import { damaged, type ZipMember } from "./zip.js";

const MAX_ROWS = 1 << 20;
/** The core reads no more columns than this. */
const MAX_COLUMNS = 500;
const PIECE_LENGTH = 1 << 16;

export interface SheetContext {
  strings: string[];
  /** By a cell's style. */
  formats: NumberFormat[];
}

/** Gathers the text of a string or a cell, which may come in several runs. */
export class CellText {
  #text = "";
  #isInText = false;
  #isInPronunciation = false;

  /** Notes that an element opens or closes. */
  mark(name: string, isOpen: boolean): void {
    if (name === "t" || name === "v") this.#isInText = isOpen;
    if (name === "rPh") this.#isInPronunciation = isOpen;
  }

  add(text: string): void {
    if (this.#isInText && !this.#isInPronunciation) this.#text += text;
  }

  take(): string {
    const character = (_: string, code: string) => String.fromCharCode(Number.parseInt(code, 16));
    const text = this.#text.replace(/_x([\da-f]{4})_/gi, character);
    this.#text = "";
    return text;
  }
}

/** The column of a reference such as `AB12`, from 1. */
function columnOf(reference = ""): number {
  const letters = [...(reference.match(/([A-Z]+)\d*$/)?.[1] ?? "")];
  return letters.reduce((column, letter) => 26 * column + Number.parseInt(letter, 36) - 9, 0);
}

function asCell(text: string): string {
  const line = text.replace(/\r\n|[\r\n]/g, " ");
  return /[",;\t|]|^[[{]/.test(line) ? `"${line.replaceAll('"', '""')}"` : line;
}

class SheetEvents implements XmlEvents {
  /** The lines that have been made and not yet taken. */
  lines: string[] = [];
  #context: SheetContext;
  #text = new CellText();
  #row = 0;
  /** A sheet leaves out empty cells, and a short row would look as if its cells had moved. */
  #width = 1;
  #cells: string[] = [];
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
      this.lines.push("\n".repeat(row - this.#row - 1));
      [this.#row, this.#cells, this.#cell.column] = [row, [], 0];
    } else if (name === "dimension") {
      this.#width = Math.min(columnOf(attribute("ref")), MAX_COLUMNS);
    }
  }

  text(text: string): void {
    this.#text.add(text);
  }

  close(name: string): void {
    this.#text.mark(name, false);
    if (name === "c") {
      const value = this.#value(this.#text.take());
      if (this.#cell.column <= MAX_COLUMNS) this.#cells[this.#cell.column - 1] = asCell(value);
    } else if (name === "row") {
      this.#width = Math.max(this.#width, this.#cells.length);
      this.#cells.length = this.#width;
      this.lines.push(`${this.#cells.join(",")}\n`);
    }
  }

  #value(text: string): string {
    const { type, style, isFormula } = this.#cell;
    // A formula that was never worked out must not pass for an empty cell.
    if (text === "") return isFormula && type === "n" ? "#VALUE!" : "";
    if (type === "s") return this.#context.strings[Number(text)] ?? "#REF!";
    if (type === "b") return text === "1" ? "TRUE" : "FALSE";
    if (type !== "n" || !Number.isFinite(Number(text))) return text;
    return (this.#context.formats[style] ?? plainNumber)(Number(text));
  }
}

export async function* sheetText(part: ZipMember, context: SheetContext): AsyncGenerator<string> {
  const events = new SheetEvents(context);
  let piece = "";
  for await (const _ of parseXml(part, events)) {
    for (const line of events.lines.splice(0)) {
      piece += line;
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = "";
    }
  }
  yield piece + events.lines.join("");
}
