/** The public interface. Report types are generated from the core, in generated.ts. */
import type {
  AuditReport,
  ChainInfo,
  ErrorCode,
  FileReport,
  FitReport,
  Form,
  Game,
  GameInfo,
  Hint,
  Key,
  OperatorInfo,
  Pasted,
  Report,
  ScanReport,
  Value,
  WalkReport,
} from "./generated.js";

/** A number, or its text as a player would type it. Give money as text, which is exact. */
export type Numeral = number | string;

/** A list, or its text form: `"20 21 4"`. */
export type List<Item> = readonly Item[] | string;

export interface Params {
  segments?: Numeral;
  rows?: Numeral;
  mode?: string;
  flips?: Numeral;
  mines?: Numeral;
  difficulty?: string;
  cards?: Numeral;
}

/** What the player did. */
export interface Play {
  direction?: string;
  target?: Numeral;
  risk?: string;
  picks?: List<number>;
  lanes?: Numeral;
  startCard?: string;
  guesses?: List<string>;
  side?: string;
  atLeast?: Numeral;
  bets?: List<{ on: string; stake: Numeral } | { numbers: readonly number[]; stake: Numeral }>;
  actions?: List<string>;
  dealOrder?: string;
}

/** A known hash of a chain. Round 0, the default, is the terminating hash. */
export interface Anchor {
  hash: string;
  round?: Numeral;
}

export interface ChainRound {
  game?: Game;
  /** A built-in chain's id, or `custom`. */
  chain?: string;
  gameHash: string;
  blockHash?: string;
}

/** A round by its hash, or by its number alone. Past the hashes that we know, that needs an `anchor`. */
export interface RoundRequest extends Partial<ChainRound> {
  round?: Numeral;
  anchor?: Anchor;
}

export interface BetRequest extends RoundRequest {
  game: Game;
  serverSeed?: string;
  serverSeedHash?: string;
  clientSeed?: string;
  nonce?: Numeral;
  params?: Params;
  formula?: string;
  /** The user's word that `anchor` and `blockHash` come from the operator's announcement. */
  trustAnchor?: boolean;
  /** The result that the casino showed. */
  claimed?: Value;
  play?: Play;
  edge?: Numeral;
  claimedMultiplier?: Numeral;
  amount?: Numeral;
  paid?: Numeral;
  /**
   * `casino`: the values are from the casino's own record, so its sums are exact and nothing is a
   * slip. `casino-rounded`: the same, but its sums may have been rounded since. `eye`: `claimed` is
   * a drawing of the result that the user agreed with.
   */
  source?: "casino" | "casino-rounded" | "eye";
  /** The first block of the stream in hex, as that record gives it. */
  resultRaw?: string;
}

export interface WalkLimits {
  /** Go on to the terminating hash or anchor, past published and proved hashes. */
  full?: boolean;
  /** How far to go when no round is stated. */
  maxSteps?: Numeral;
}

export interface WalkRequest extends RoundRequest, WalkLimits {}

/** With a `round`, the list ends at round 1. */
export interface ListRequest extends RoundRequest {
  count: Numeral;
  formula?: string;
  edge?: Numeral;
  /** How many rounds apart the listed hashes are; 1,000 by default. */
  hashEvery?: Numeral;
}

/** Rounds from the latest back. */
export interface RoundList {
  multipliers: string[];
  /** The hash of the first round listed, and of every `hashEvery`-th before it. */
  hashes: string[];
  hashEvery: number;
}

export interface FitRequest extends ChainRound {
  /** Those shown for `gameHash`'s round and the rounds before it, latest first. */
  multipliers: List<Numeral>;
}

export interface ScanRequest {
  game: Game;
  serverSeed: string;
  serverSeedHash?: string;
  clientSeed: string;
  params?: Params;
  from: Numeral;
  to: Numeral;
  /** With a target, in Dice or Limbo, only the bets that win match. */
  play?: Pick<Play, "direction" | "target">;
  where?: {
    atLeast?: Numeral;
    atMost?: Numeral;
    slot?: Numeral;
    safe?: List<number>;
    picks?: List<number>;
    winner?: string;
  };
}

export interface JobProgress {
  /** Nonces, hashes, rounds or bytes. */
  done: number;
  /** `null` for a stream of unknown length. */
  total: number | null;
  secondsLeft: number | null;
}

export interface JobOptions {
  /** An abort rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: JobProgress) => void;
  /** The most workers to use; by default, one for each core. With 0 this thread does the work. */
  workers?: number;
}

export interface HistoryFile {
  name: string;
  /** CSV, TSV, JSON, JSON Lines, a browser's network log, a workbook or a zip file. */
  data: string | Uint8Array | Blob | AsyncIterable<string | Uint8Array>;
  /** Columns of this file alone. They come before those in the options. */
  columns?: Columns;
}

/** A file in a folder is passed over, with a note, if it holds nothing like a bet. */
export interface HistoryFolder {
  name: string;
  files: readonly (HistoryFile | HistoryFolder)[];
  columns?: Columns;
}

/** What an audit takes: a file, a folder, or a `File` as a browser gives it, also in a folder. */
export type HistoryInput =
  | HistoryFile
  | (Blob & { readonly name: string })
  | (Omit<HistoryFolder, "files"> & { files: readonly HistoryInput[] });

/** For each of our columns that cannot be told, its header, or a path into JSON. */
export type Columns = Readonly<Record<string, string>>;

export interface AuditOptions extends JobOptions {
  /** Any text that contains revealed server seeds. */
  seeds?: string | readonly string[];
  anchors?: readonly { chain: string; anchor: Anchor; blockHash?: string; trustAnchor?: boolean }[];
  /** `{ nonce: "Bet no." }`. Each header applies only to the files that have it. */
  columns?: Columns;
  /** A value for every row that lacks its own, by column name: `{ game: "dice" }`. */
  given?: Readonly<Record<string, Numeral>>;
  /** A note for the report to carry. */
  note?: string;
  /** How many findings to list; 10,000 by default. */
  maxFindings?: number;
  /** Receives every row with its verdict as CSV, piece by piece. A promise is awaited. */
  onCsv?: (piece: string) => void;
}

/** Failures of the browser or machine, not of the input. */
export type HostErrorCode =
  | "wasm_unsupported"
  | "wasm_blocked"
  | "wasm_invalid"
  | "not_loaded"
  | "out_of_memory"
  | "job_failed";

/** What bad input throws. Codes may be added. */
export interface VerifierError extends Error {
  code: ErrorCode | HostErrorCode;
  /** The path of the field, such as `params.mines`; empty for the input as a whole. */
  field: string;
  got: string | null;
  min: string | null;
  max: string | null;
  choices: string[];
  /** The place of the offending value in its list, from 1. */
  step: number | null;
  /** Corrections under which the input would make sense. */
  hints: Hint[];
  /** For an audit in which no file had a row: each file's problem and header. */
  files?: FileReport[];
}

export interface Verifier {
  readonly version: string;
  /** The casinos, with the default first. More may be added. */
  operators(): OperatorInfo[];
  /** One operator's games and their forms; by default Shuffle's. Games may be added. */
  games(options?: { operator?: string | undefined }): GameInfo[];
  /** The built-in chains, of every operator. */
  chains(): ChainInfo[];
  /** Checks one bet. A chain round is recomputed, but its chain is not walked. */
  verify(request: BetRequest): Report;
  /** Checks a Crash or Slide bet, with a walk as its commitment check. */
  verifyRound(request: BetRequest & WalkLimits, options?: JobOptions): Promise<Report>;
  /** Finds the round of a hash, or shows that it is not of the chain or of the stated round. */
  walkChain(request: WalkRequest, options?: JobOptions): Promise<WalkReport>;
  /** The multipliers of a round and those before it. */
  listRounds(request: ListRequest, options?: JobOptions): Promise<RoundList>;
  /** Which listed formula and edge give the multipliers that a site showed. */
  fitFormula(request: FitRequest): FitReport;
  /** Searches a range of nonces on a revealed seed pair. */
  scan(request: ScanRequest, options?: JobOptions): Promise<ScanReport>;
  /** Checks every bet in these files. However it ends, it closes the streams among them. */
  audit(files: readonly HistoryInput[], options?: AuditOptions): Promise<AuditReport>;
  /** Reads a copied fairness dialog, a bet record or a link. */
  read(text: string): Pasted;
  /** A request from flat text fields, such as a report's `inputs` or a hint's `fix`. */
  toRequest(form: Form): BetRequest;
  /** A request's bet as flat text fields. */
  toForm(request: Partial<BetRequest>): Form;
  /** The fragment of a link to a bet, without its `#`. */
  toLink(request: Partial<BetRequest>): string;
}

/** The fields that describe a bet. */
export type BetKey = Extract<Key, typeof import("./generated.js").BET_KEYS[number]>;
