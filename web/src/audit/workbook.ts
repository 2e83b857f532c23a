/** The sheets of an xlsx workbook. */
import { builtInCode, type NumberFormat, numberFormat } from "./number-formats.js";
import { CellText, sheetText } from "./sheet.js";
import { readXml } from "./xml.js";
import { damaged, type ZipMember } from "./zip.js";

const WORKBOOK = "xl/workbook.xml";

export interface Sheet {
  name: string;
  text(): AsyncGenerator<string>;
}

function partAt(members: ZipMember[], path: string): ZipMember | undefined {
  const plain = (name: string) => name.replaceAll("\\", "/").replace(/^\//, "").toLowerCase();
  return members.find(({ name }) => plain(name) === plain(path));
}

export function isWorkbook(members: ZipMember[]): boolean {
  return partAt(members, WORKBOOK) !== undefined;
}

/** Whether this zip file is some other office document, whose parts mean nothing by themselves. */
export function isOtherDocument(members: ZipMember[]): boolean {
  return ["[Content_Types].xml", "mimetype"].some((path) => partAt(members, path));
}

/** The parts that the workbook refers to, each with its id and the last word of its type. */
async function readRelations(members: ZipMember[]) {
  const relations: { id?: string; type?: string; part?: ZipMember }[] = [];
  await readXml(partAt(members, "xl/_rels/workbook.xml.rels"), {
    open(name, attribute) {
      if (name !== "Relationship") return;
      const target = attribute("Target") ?? "";
      const part = partAt(members, target.startsWith("/") ? target : `xl/${target}`);
      relations.push({ id: attribute("Id"), type: attribute("Type")?.split("/").at(-1), part });
    },
  });
  return relations;
}

async function readStrings(part?: ZipMember): Promise<string[]> {
  const [strings, text] = [[] as string[], new CellText()];
  await readXml(part, {
    open: (name) => text.mark(name, true),
    text: (run) => text.add(run),
    close: (name) => (name === "si" ? strings.push(text.take()) : text.mark(name, false)),
  });
  return strings;
}

async function readFormats(part: ZipMember | undefined, startsIn1904: boolean) {
  const [codes, formats] = [new Map<number, string>(), [] as NumberFormat[]];
  let isInCellStyles = false;
  await readXml(part, {
    open(name, attribute) {
      const id = Number(attribute("numFmtId"));
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "numFmt") codes.set(id, attribute("formatCode") ?? "");
      if (name === "xf" && isInCellStyles)
        formats.push(numberFormat(codes.get(id) ?? builtInCode(id), startsIn1904));
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  return formats;
}

/** Every sheet with cells, hidden ones too. */
export async function openWorkbook(members: ZipMember[]): Promise<Sheet[]> {
  const listed: { name: string; id?: string }[] = [];
  let startsIn1904 = false;
  await readXml(partAt(members, WORKBOOK), {
    open(name, attribute) {
      if (name === "sheet") listed.push({ name: attribute("name") ?? "", id: attribute("id") });
      if (name === "workbookPr") startsIn1904 = /^(1|true)$/.test(attribute("date1904") ?? "");
    },
  });
  const relations = await readRelations(members);
  const partOf = (type: string) => relations.find((relation) => relation.type === type)?.part;
  const context = {
    strings: await readStrings(partOf("sharedStrings")),
    formats: await readFormats(partOf("styles"), startsIn1904),
  };
  const sheets = listed.flatMap(({ name, id }) => {
    const { type, part } = relations.find((relation) => relation.id === id) ?? {};
    if (!part) throw damaged();
    return type === "worksheet" ? [{ name, part }] : [];
  });
  // One part listed many times would be unpacked beyond the limit.
  if (new Set(sheets.map(({ part }) => part)).size < sheets.length) throw damaged();
  return sheets.map(({ name, part }) => ({ name, text: () => sheetText(part, context) }));
}
