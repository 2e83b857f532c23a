/** The sheets of an xlsx workbook. */
import { MAX_FILES, MAX_STRINGS_BYTES, TextAllowance } from "./limits.js";
import { builtInCode, type NumberFormat, numberFormat } from "./number-formats.js";
import { OfficePackage, type Relation } from "./office-package.js";
import { damaged, notText } from "./problems.js";
import { asCell, CellText, sheetText } from "./sheet.js";
import { readXml } from "./xml.js";
import type { ZipMember } from "./zip.js";

/** Excel allows 255 characters in a format's code, and 65,490 styles. */
const MAX_CODE_LENGTH = 1 << 10;
const MAX_STYLES = 1 << 17;
/** Eight for each row that a sheet can have. */
const MAX_STRINGS = 1 << 23;

export interface Sheet {
  name: string;
  text(): AsyncGenerator<string>;
}

function ofType(relations: Map<unknown, Relation>, wanted: string): Relation | undefined {
  return [...relations.values()].find(({ type }) => type === wanted);
}

/** The part that says what the document is, unless this is a plain zip file. */
async function mainPart(parts: OfficePackage): Promise<ZipMember | undefined> {
  const named = ofType(await parts.relationsOf(), "officeDocument");
  // A few programs write no relations for the package, and count on the usual place.
  const main = named ? named.part : parts.partAt("xl/workbook.xml");
  if (named && !main) throw damaged();
  // The parts of any other document, such as an xlsb or ods file, mean nothing by themselves.
  const isOther = main
    ? /\.bin$/i.test(main.name)
    : parts.partAt("[Content_Types].xml") || parts.partAt("mimetype");
  if (isOther) throw notText();
  return main;
}

async function readContents(main: ZipMember) {
  const listed: { name: string; id?: string }[] = [];
  let startsIn1904 = false;
  await readXml(main, {
    open(name, attribute, parent) {
      if (!parent && name !== "workbook") throw notText();
      if (name === "sheet") listed.push({ name: attribute("name") ?? "", id: attribute("id") });
      if (listed.length > MAX_FILES) throw damaged();
      // An extension may have an element of the same name.
      if (name === "workbookPr" && parent === "workbook")
        startsIn1904 = /^(1|true)$/.test(attribute("date1904") ?? "");
    },
  });
  return { listed, startsIn1904 };
}

async function readStrings(part?: ZipMember): Promise<string[]> {
  const [strings, text] = [[] as string[], new CellText()];
  await readXml(
    part,
    {
      open: (name) => text.mark(name, true),
      text: (run) => text.add(run),
      close(name) {
        text.mark(name, false);
        if (name === "si" && strings.push(asCell(text.take("t"))) > MAX_STRINGS) throw damaged();
      },
    },
    MAX_STRINGS_BYTES,
  );
  return strings;
}

/** Gives the format of a cell's style. Each is made when a cell first needs it. */
async function readFormats(part: ZipMember | undefined, startsIn1904: boolean) {
  const [codes, idOfStyle] = [new Map<number, string>(), [] as number[]];
  let isInCellStyles = false;
  await readXml(part, {
    open(name, attribute, parent) {
      const id = Number(attribute("numFmtId"));
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "numFmt" && parent === "numFmts") codes.set(id, attribute("formatCode") ?? "");
      if (name === "xf" && isInCellStyles && idOfStyle.push(id) > MAX_STYLES) throw damaged();
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  const formats = new Map<number, NumberFormat>();
  return (style: number) => {
    const id = idOfStyle[style] ?? 0;
    const code = codes.get(id) ?? builtInCode(id);
    if (code.length > MAX_CODE_LENGTH) throw damaged();
    const format = formats.get(id) ?? numberFormat(code, startsIn1904);
    formats.set(id, format);
    return format;
  };
}

/** Every sheet with cells, hidden ones too, or nothing if this is a plain zip file. */
export async function openWorkbook(members: ZipMember[]): Promise<Sheet[] | undefined> {
  const parts = new OfficePackage(members);
  const main = await mainPart(parts);
  if (!main) return undefined;
  const { listed, startsIn1904 } = await readContents(main);
  const relations = await parts.relationsOf(main);
  const sheets = listed.flatMap(({ name, id }) => {
    const { type, part } = relations.get(id) ?? {};
    if (!part) throw damaged();
    return type === "worksheet" ? [{ name, part }] : [];
  });
  // One part listed many times would be unpacked beyond the limit.
  if (new Set(sheets.map(({ part }) => part)).size < sheets.length) throw damaged();
  const context = {
    strings: await readStrings(ofType(relations, "sharedStrings")?.part),
    formatOf: await readFormats(ofType(relations, "styles")?.part, startsIn1904),
    allowance: new TextAllowance(members.reduce((sum, { size }) => sum + size, 0)),
  };
  return sheets.map(({ name, part }) => ({ name, text: () => sheetText(part, context) }));
}
