/** Opens folders, zip files and workbooks, and gives the plain files in them one by one. */
import type { Columns, HistoryFile, HistoryFolder, VerifierError } from "../types.js";
import { chunks, sizeOf } from "./chunks.js";
import { hashOf } from "./file-hash.js";
import { type Input, isFolder } from "./inputs.js";
import { checkSize, type Limits, MAX_FOLDER_DEPTH, MAX_ZIP_DEPTH } from "./limits.js";
import { isLitter } from "./litter.js";
import { isSavedReport, unpackCase } from "./packed-case.js";
import {
  failingData,
  isProblemOfFile,
  locked,
  notText,
  onlyImage,
  packedBy,
  tooDeep,
} from "./problems.js";
import {
  isCompoundFile,
  isImage,
  isImageName,
  isZip,
  listsEncryptedPackage,
  otherCompression,
} from "./signatures.js";
import { openWorkbook } from "./workbook.js";
import { openZip } from "./zip.js";

/** Where a file stands among the inputs. */
interface Place {
  name: string;
  /** The input that it is in, unless it is an input itself. */
  container?: string;
  columns: Columns;
  /** How many bytes it has, if that is known before it is read. */
  size?: number;
  zipDepth: number;
  folderDepth: number;
}

export interface Source extends Place {
  /** Whether it is what a saved report carries. */
  isCase?: boolean;
  /** It may throw a problem of this one file. */
  chunks: AsyncIterable<Uint8Array>;
  /** A chunk that is put here is filled again. */
  spent: Uint8Array[];
  /** Set where the chunks are not the file's own bytes. It is `null` if those were not read. */
  sha256?: string | null;
}

export interface Reading {
  limits: Limits;
  /** Is told how many bytes of the inputs each step has covered. */
  onRead(bytes: number): void;
}

function inside(place: Place, name: string, columns?: Columns): Place {
  const container = place.container ?? place.name;
  return {
    ...place,
    name: `${place.name}/${name}`,
    container,
    columns: { ...place.columns, ...columns },
  };
}

/** A source that gives no bytes, and then throws `problem` if there is one. */
function unread(place: Place, problem?: VerifierError): Source {
  return {
    ...place,
    chunks: problem ? failingData(problem) : chunks("", []),
    spent: [],
    sha256: null,
  };
}

/** Either way it cannot be read, but one with a password needs other advice than an old workbook. */
async function problemOfCompoundFile(all: AsyncIterable<Uint8Array>, limits: Limits) {
  for await (const chunk of all) {
    if (listsEncryptedPackage(chunk)) return locked();
    limits.addBytes(chunk.length);
    limits.signal?.throwIfAborted();
  }
  return notText();
}

/** A zip file's directory is at its end, so one that comes as a stream has to be held whole. */
async function gathered(pieces: AsyncIterable<Uint8Array>, { signal }: Limits): Promise<Blob> {
  const parts: Blob[] = [];
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    checkSize(size);
    signal?.throwIfAborted();
    parts.push(new Blob([piece as Uint8Array<ArrayBuffer>]));
  }
  return new Blob(parts);
}

async function* fromZip(blob: Blob, outer: Place, reading: Reading): AsyncGenerator<Source> {
  if (outer.zipDepth >= MAX_ZIP_DEPTH) throw tooDeep(MAX_ZIP_DEPTH);
  const members = await openZip(blob, reading.limits, reading.onRead);
  const place = { ...outer, zipDepth: outer.zipDepth + 1 };
  const sheets = await openWorkbook(members);
  if (sheets) {
    const sha256 = await hashOf(blob);
    for (const sheet of sheets) {
      const spent: Uint8Array[] = [];
      yield { ...inside(place, sheet.name), chunks: chunks(sheet.text(), spent), spent, sha256 };
    }
    return;
  }
  for (const { name, size, content } of members.filter((member) => !isLitter(member.name))) {
    const member = { ...inside(place, name), size };
    yield* fromInput({ name, data: content() }, member, { ...reading, onRead() {} });
  }
}

async function* fromFile({ data }: HistoryFile, place: Place, reading: Reading) {
  const spent: Uint8Array[] = [];
  const rest = chunks(data, spent);
  try {
    const first = await rest.next();
    async function* all(onRead?: Reading["onRead"]) {
      for (let next = first; !next.done; next = await rest.next()) {
        onRead?.(next.value.length);
        yield next.value;
      }
    }
    const start = first.value ?? new Uint8Array();
    const compression = otherCompression(start);
    if (compression) throw packedBy(compression);
    if (isCompoundFile(start))
      throw await problemOfCompoundFile(all(reading.onRead), reading.limits);
    if (isImage(start)) {
      // One in a container gives no source, and so is passed over.
      if (place.container === undefined) throw onlyImage();
    } else if (isZip(start)) {
      const blob = data instanceof Blob ? data : await gathered(all(), reading.limits);
      yield* fromZip(blob, place, reading);
    } else if (isSavedReport(start)) {
      const report = await gathered(all(reading.onRead), reading.limits);
      const carried = await unpackCase(report);
      reading.limits.addBytes(carried?.size ?? 0);
      const isCase = carried !== undefined;
      yield { ...place, chunks: chunks(carried ?? report, []), spent: [], sha256: null, isCase };
    } else {
      // A string's length is not its size in UTF-8.
      const size = typeof data === "string" ? undefined : (sizeOf(data) ?? place.size);
      yield { ...place, size, chunks: all(reading.onRead), spent };
    }
  } finally {
    await rest.return(undefined);
  }
}

async function* fromFolder({ files }: HistoryFolder, outer: Place, reading: Reading) {
  if (outer.folderDepth >= MAX_FOLDER_DEPTH) throw tooDeep(MAX_FOLDER_DEPTH);
  const place = { ...outer, folderDepth: outer.folderDepth + 1 };
  for (const file of files.filter((file) => !isLitter(String(file.name))))
    yield* fromInput(file, inside(place, file.name, file.columns), reading);
}

/** An input that is empty, or cannot be opened, still gives one source, so that it is reported. */
async function* fromInput(input: Input, place: Place, reading: Reading): AsyncGenerator<Source> {
  let isEmpty = true;
  try {
    const isPicture = place.container !== undefined && isImageName(place.name);
    const sources = isFolder(input)
      ? fromFolder(input, place, reading)
      : isPicture
        ? []
        : fromFile(input, place, reading);
    for await (const source of sources) {
      isEmpty = false;
      yield source;
    }
    if (isEmpty) yield unread(place);
  } catch (error) {
    if (!isProblemOfFile(error)) throw error;
    yield unread(place, error);
  }
}

export async function* sourcesIn(
  inputs: readonly Input[],
  reading: Reading,
): AsyncGenerator<Source> {
  for (const input of inputs) {
    const [name, columns] = [String(input.name ?? ""), input.columns ?? {}];
    yield* fromInput(input, { name, columns, zipDepth: 0, folderDepth: 0 }, reading);
  }
}
