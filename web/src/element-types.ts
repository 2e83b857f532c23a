/** The public face of `<shuffle-verifier>`. */
import type { Report, Value } from "./generated.js";
import type { BetKey, BetRequest, VerifierError } from "./types.js";

/** Each field of a bet is a property. It takes a value or its text, and gives back the text. */
export type FieldProperties = { [Name in Exclude<BetKey, "nonce">]: Value | undefined };

export interface ShuffleVerifierElement extends HTMLElement, FieldProperties {
  /** The whole bet. Setting it replaces every field, unless it equals the last one set. */
  request: Partial<BetRequest>;
  /** The bet as a link's fragment. It also takes a whole link. */
  link: string;
  /** The address that "Copy link" puts before the fragment. Without one there is no such button. */
  linkBase: string;
  /** The casinos to choose from, such as `shuffle stake`. By default there is only Shuffle. */
  operators: string;
  /** The only games on offer, such as `mines plinko`. By default there are all of each casino's. */
  games: string;
  /** The controls to leave out: any of `save`, `print` and `language`. */
  omit: string;
  /** Holds the element to its game, at whichever of the casinos on offer. */
  lockGame: boolean;
  /** Shows the verdict, the drawing and the inputs, and no form. */
  resultOnly: boolean;
  /** Shows the drawing alone, with no verdict. */
  boardOnly: boolean;
  /** `light` or `dark`; otherwise the browser's choice. */
  theme: string;
  /** The report on the present inputs; `null` while there is none. */
  readonly report: Report | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "shuffle-verifier": ShuffleVerifierElement;
  }
  interface HTMLElementEventMap {
    /** Fired by `<shuffle-verifier>` whenever its inputs or its report change. */
    report: CustomEvent<Report | null>;
    /** Fired by `<shuffle-verifier>` after a `report` that is `null` because of its inputs. */
    badinput: CustomEvent<VerifierError>;
  }
}
