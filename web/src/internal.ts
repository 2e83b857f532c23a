/** What the element needs of the verifier beyond its public interface. */
import type { Verifier } from "./types.js";

/** A symbol, so that it is no public name. It is registered, since the element is bundled apart. */
export const SPLIT_LISTS = Symbol.for("shuffle-verifier.splitLists");

export interface InternalVerifier extends Verifier {
  /** The items of each list in a field's text, as the core reads them. */
  [SPLIT_LISTS](text: string): string[][];
}
