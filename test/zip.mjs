// Writes zip files and workbooks for tests, with none of the code that reads them.
import { crc32, deflateRawSync } from "node:zlib";

function fields(...values) {
  const bytes = ([size, value]) =>
    Array.from({ length: size }, (_, at) => (value >>> (8 * at)) & 255);
  return Buffer.from(values.flatMap(bytes));
}

/** `files` maps names to contents. `size` and `flags` replace the true ones in every entry. */
export function zip(files, { isStored = false, size, flags = 0x800 } = {}) {
  const [locals, directory] = [[], []];
  let offset = 0;
  for (const [text, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(text), Buffer.from(content)];
    const packed = isStored ? data : deflateRawSync(data);
    const shared = fields(
      ...[20, flags, isStored ? 0 : 8, 0, 33].map((value) => [2, value]),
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

/** The parts of a workbook with one sheet, given as the XML of its rows. */
export function workbookParts(rows) {
  return {
    "xl/workbook.xml": '<workbook><sheets><sheet name="Bets" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="a" Type="x/worksheet" Target="one.xml"/></Relationships>',
    "xl/one.xml": `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
  };
}

/** CSV with no quoted cells as the rows of a sheet. */
export function sheetRows(csv) {
  const cell = (text) => `<x:c t="inlineStr"><x:is><x:t>${text}</x:t></x:is></x:c>`;
  const row = (line) => `<x:row>${line.split(",").map(cell).join("")}</x:row>`;
  return csv.trim().split("\n").map(row).join("");
}
