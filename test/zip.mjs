// Writes zip files and workbooks for tests, with none of the code that reads them.
import { crc32, deflateRawSync } from "node:zlib";

function fields(...values) {
  const bytes = ([size, value]) =>
    Array.from({ length: size }, (_, at) => (value >>> (8 * at)) & 255);
  return Buffer.from(values.flatMap(bytes));
}

/**
 * `files` maps names to contents. `size`, `flags` and `method` replace the true ones in every
 * entry. With `latin1` as the `encoding`, each character of a name is one byte.
 */
export function zip(files, { isStored = false, size, flags = 0x800, method, encoding } = {}) {
  const [locals, directory] = [[], []];
  let offset = 0;
  for (const [text, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(text, encoding), Buffer.from(content)];
    const packed = isStored ? data : deflateRawSync(data);
    const shared = fields(
      ...[20, flags, method ?? (isStored ? 0 : 8), 0, 33].map((value) => [2, value]),
      ...[crc32(data), packed.length, size ?? data.length].map((value) => [4, value]),
      [2, name.length],
      [2, 0],
    );
    const place = fields([2, 0], [4, 0], [4, 0], [4, offset]);
    directory.push(fields([4, 0x02014b50], [2, 20]), shared, place, name);
    locals.push(fields([4, 0x04034b50]), shared, name, packed);
    offset += 30 + name.length + packed.length;
  }
  const [listed, count] = [Buffer.concat(directory), Object.keys(files).length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, count],
    [2, count],
    [4, listed.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...locals, listed, end]);
}

export const relation = (id, type, target) =>
  `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
export const relations = (...list) => `<Relationships>${list.join("")}</Relationships>`;

/** The parts of a workbook with one sheet, given as the XML of its rows, strings and styles. */
export function workbookParts(rows, { strings = "", styles = "" } = {}) {
  return {
    "xl/workbook.xml": '<workbook><sheets><sheet name="Bets" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": relations(
      relation("a", "worksheet", "one.xml"),
      relation("b", "styles", "styles.xml"),
      relation("c", "sharedStrings", "strings.xml"),
    ),
    "xl/one.xml": `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "_rels/.rels": relations(relation("a", "officeDocument", "xl/workbook.xml")),
  };
}

/** A style for each format, which is a code or the number of a built-in one. */
export function stylesOf(...formats) {
  const escaped = (code) => code.replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  const idOf = (format, index) => (typeof format === "number" ? format : 164 + index);
  const code = (format, index) =>
    `<numFmt numFmtId="${164 + index}" formatCode="${escaped(String(format))}"/>`;
  const style = (format, index) => `<xf numFmtId="${idOf(format, index)}"/>`;
  const [codes, styles] = [code, style].map((write) => formats.map(write).join(""));
  return `<numFmts>${codes}</numFmts><cellXfs>${styles}</cellXfs>`;
}

/** CSV with no quoted cells as the rows of a sheet. */
export function sheetRows(csv) {
  const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
  const row = (line) => `<x:row>${line.split(",").map(cell).join("")}</x:row>`;
  return csv.trim().split("\n").map(row).join("");
}
