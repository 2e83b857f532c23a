/** What the element, the page and the command need of the verifier beyond its public interface. */
import type { Form, Located, Pasted, Report } from "./generated.js";
import type { AuditOptions, BetRequest, JobOptions, ScanRequest, Verifier } from "./types.js";

/** A symbol, so that it is no public name. It is registered, since the element is bundled apart. */
export const SPLIT_LISTS = Symbol.for("shuffle-verifier.splitLists");
export const LOCATE = Symbol.for("shuffle-verifier.locate");
export const DECODE_TEXT = Symbol.for("shuffle-verifier.decodeText");
export const VERIFY_GUESSED = Symbol.for("shuffle-verifier.verifyGuessed");

export const ON_CASE = Symbol.for("shuffle-verifier.onCase");

export interface CaseOptions extends AuditOptions {
  /** Receives the audit's bets, packed for a saved report to carry. */
  [ON_CASE]?: (packed: string) => void;
}

export interface DecodedText {
  text: string;
  /** If set, characters outside ASCII may not be those that were saved. */
  isGuessed: boolean;
}

export interface WholeVerifier extends InternalVerifier {
  /** The text of a small file, in whatever encoding it was saved. */
  [DECODE_TEXT](bytes: Uint8Array): DecodedText;
  /** `verify`, for text whose encoding was guessed. A difference that this could cause is refused. */
  [VERIFY_GUESSED](request: BetRequest): Report;
}

/** The methods that need the whole module. */
export type JobName = "verifyRound" | "walkChain" | "listRounds" | "scan" | "audit" | typeof LOCATE;

export interface InternalVerifier extends Verifier {
  /** The items of each list in a field's text, as the core reads them. */
  [SPLIT_LISTS](text: string): string[][];
  /** Where a pasted run of results lies among a range of nonces. */
  [LOCATE](request: ScanRequest, results: string, options?: JobOptions): Promise<Located>;
}

/** The element's property through which our own page follows it. */
export const PAGE_HOOKS = Symbol.for("shuffle-verifier.pageHooks");

export interface PageHooks {
  /** The user is about to replace the bet, and may want to come back to it. */
  beforeReplace?(): void;
  pasted?(read: Pasted): void;
  /** The element has been drawn again, so its draft may have changed. */
  drawn?(): void;
  /** A warning about these fields, for the saved report. */
  caution?(form: Form): string | undefined;
}

/** A bet that the user is still putting together. It is stored in the browser's history. */
export interface Draft {
  form: Form;
  isGameChosen: boolean;
  isMarking?: boolean;
  paste?: { text: string; read?: Pasted };
}

/** What our own page can do with the element. */
export interface PageHandle {
  /** Scrolls to whatever the user should look at next. */
  showAnswer(): void;
  draft(): Draft | undefined;
  resume(draft: Draft): void;
  /** Hands on text or an image that came beside the element. */
  paste(text: string): void;
  refuseImage(): void;
}

export interface InternalElement {
  [PAGE_HOOKS](hooks: PageHooks): PageHandle;
}
