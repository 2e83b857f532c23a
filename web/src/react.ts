/** Defines `<shuffle-verifier>`, and makes it known to React's JSX. */
import "./element.js";
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { FieldProperties, ShuffleVerifierElement } from "./element-types.js";

type Options =
  | "request"
  | "link"
  | "linkBase"
  | "lockGame"
  | "resultOnly"
  | "boardOnly"
  | "theme"
  | "operators"
  | "games"
  | "omit";
type Settable = FieldProperties & Pick<ShuffleVerifierElement, Options>;

/** React 19 sets these as properties, and listens for the event that follows `on`. */
export type ShuffleVerifierProps = DetailedHTMLProps<
  HTMLAttributes<ShuffleVerifierElement>,
  ShuffleVerifierElement
> & { [Name in keyof Settable]?: Settable[Name] | undefined } & {
  onreport?: ((event: HTMLElementEventMap["report"]) => void) | undefined;
  onbadinput?: ((event: HTMLElementEventMap["badinput"]) => void) | undefined;
};

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "shuffle-verifier": ShuffleVerifierProps;
    }
  }
}
