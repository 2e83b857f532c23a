/** Opens folders, zip files and workbooks, and gives the plain files in them one by one. */
import { isVerifierError, verifierError } from "../errors.js";
import type { Columns, HistoryFile, HistoryFolder, VerifierError } from "../types.js";
import { chunks, sizeOf } from "./chunks.js";
import { hashOf } from "./file-hash.js";
import { checkSize, type Limits, MAX_FOLDER_DEPTH, MAX_ZIP_DEPTH } from "./limits.js";
import { isOtherDocument, isWorkbook, openWorkbook } from "./workbook.js";
import { isZip, openZip } from "./zip.js";

/** What operating systems and office programs leave beside a user's files. */
const LITTER =
  /(^|\/)(__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|(\._|~\$|\.~lock\.)[^/]*)(\/|$)/;
const PICTURE = /\.(png|jpe?g|gif|webp|heic|bmp)$/i;
const PROBLEMS_OF_ONE_FILE = ["bad_archive", "locked_archive", "archive_too_deep", "not_text"];

export type Input = HistoryFile | HistoryFolder;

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

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

export function isFolder(input: Input): input is HistoryFolder {
  return Array.isArray((input as HistoryFolder | undefined)?.files);
}

/** Whether this error costs one file, and lets the audit go on. */
export function isProblemOfFile(error: unknown): error is VerifierError {
  return isVerifierError(error) && PROBLEMS_OF_ONE_FILE.includes(error.code);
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
  const next = async () =>
    problem ? Promise.reject(problem) : { done: true as const, value: null };
  return {
    ...place,
    chunks: { [Symbol.asyncIterator]: () => ({ next }) },
    spent: [],
    sha256: null,
  };
}

const tooDeep = (max: number) => verifierError({ code: "archive_too_deep", max: String(max) });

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
  if (isWorkbook(members)) {
    const sha256 = await hashOf(blob);
    for (const sheet of await openWorkbook(members)) {
      const spent: Uint8Array[] = [];
      yield { ...inside(place, sheet.name), chunks: chunks(sheet.text(), spent), spent, sha256 };
    }
    return;
  }
  if (isOtherDocument(members)) throw verifierError({ code: "not_text" });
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
    async function* all(onRead: Reading["onRead"]) {
      for (let next = first; !next.done; next = await rest.next()) {
        onRead(next.value.length);
        yield next.value;
      }
    }
    if (first.done || !isZip(first.value)) {
      // A string's length is not its size in UTF-8.
      const size = typeof data === "string" ? undefined : (sizeOf(data) ?? place.size);
      yield { ...place, size, chunks: all(reading.onRead), spent };
    } else {
      const blob =
        data instanceof Blob
          ? data
          : await gathered(
              all(() => {}),
              reading.limits,
            );
      yield* fromZip(blob, place, reading);
    }
  } finally {
    await rest.return(undefined);
  }
}

async function* fromFolder({ files }: HistoryFolder, outer: Place, reading: Reading) {
  if (outer.folderDepth >= MAX_FOLDER_DEPTH) throw tooDeep(MAX_FOLDER_DEPTH);
  const place = { ...outer, folderDepth: outer.folderDepth + 1 };
  for (const file of files.filter((file) => !isLitter(String(file?.name))))
    yield* fromInput(file, inside(place, file.name, file.columns), reading);
}

/** An input that is empty, or cannot be opened, still gives one source, so that it is reported. */
async function* fromInput(input: Input, place: Place, reading: Reading): AsyncGenerator<Source> {
  let isEmpty = true;
  try {
    const isPicture = place.container !== undefined && PICTURE.test(place.name);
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
    const [name, columns] = [String(input?.name ?? ""), input?.columns ?? {}];
    yield* fromInput(input, { name, columns, zipDepth: 0, folderDepth: 0 }, reading);
  }
}
