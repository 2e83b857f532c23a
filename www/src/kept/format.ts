/** Kept hashes as they are stored, exported and linked to. docs/kept-hashes.md has the formats. */

const FORMAT = "shuffle-verifier/kept-hashes";
const VERSION = 1;
const LINK_MARK = "kept";
const MAX_SEED_LENGTH = 1024;

export interface KeptHash {
  serverSeedHash: string;
  /** Empty if it was not noted. So is the next pair's hash. */
  clientSeed: string;
  nextHash: string;
  date: string;
  /** When it came from a file or a link. Its `date` is then only the word of whoever made that. */
  importedOn?: string;
}

export type KeptProblem = "notKept" | "newer" | "damaged";

export class KeptError extends Error {
  readonly problem: KeptProblem;

  constructor(problem: KeptProblem) {
    super(problem);
    this.problem = problem;
  }
}

export const isHash = (text: unknown): text is string =>
  typeof text === "string" && /^[\da-f]{64}$/i.test(text);

const isDate = (text: unknown): text is string =>
  typeof text === "string" &&
  /^\d{4}-\d\d-\d\dT\d\d:\d\dZ$/.test(text) &&
  !Number.isNaN(Date.parse(text));

function checkVersion(version: unknown): void {
  if (Number(version) > VERSION) throw new KeptError("newer");
  if (Number(version) !== VERSION) throw new KeptError("damaged");
}

function readHash(given: unknown): KeptHash {
  const { serverSeedHash, clientSeed = "", nextHash = "", date, importedOn } = Object(given);
  const isWhole =
    isHash(serverSeedHash) &&
    typeof clientSeed === "string" &&
    clientSeed.length <= MAX_SEED_LENGTH &&
    (nextHash === "" || isHash(nextHash)) &&
    isDate(date) &&
    (importedOn === undefined || isDate(importedOn));
  if (!isWhole) throw new KeptError("damaged");
  return {
    serverSeedHash: serverSeedHash.toLowerCase(),
    clientSeed,
    nextHash: nextHash.toLowerCase(),
    date,
    importedOn,
  };
}

export function toJson(hashes: KeptHash[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, hashes }, null, 2)}\n`;
}

/** @throws a `KeptError` unless every entry can be read */
export function fromJson(text: string): KeptHash[] {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new KeptError(text.includes(FORMAT) ? "damaged" : "notKept");
  }
  const { format, version, hashes } = Object(file);
  if (format !== FORMAT) throw new KeptError("notKept");
  checkVersion(version);
  if (!Array.isArray(hashes)) throw new KeptError("damaged");
  return hashes.map(readHash);
}

/** The date comes last, so that punctuation after the link cannot become part of a seed. */
export function toFragment({ serverSeedHash, clientSeed, nextHash, date }: KeptHash): string {
  const fields = Object.entries({ serverSeedHash, clientSeed, nextHash, date });
  return `${LINK_MARK}=${VERSION}&${new URLSearchParams(fields.filter(([, text]) => text))}`;
}

export const isKeptFragment = (fragment: string) => fragment.startsWith(`${LINK_MARK}=`);

/** @throws a `KeptError` */
export function fromFragment(fragment: string): KeptHash {
  const pairs = [...new URLSearchParams(fragment)];
  const fields = Object.fromEntries(pairs);
  checkVersion(fields[LINK_MARK]);
  if (pairs.length > Object.keys(fields).length) throw new KeptError("damaged");
  return readHash({ ...fields, date: fields.date?.replace(/Z\P{L}*$/u, "Z") });
}
